#include "views/classroom/NoticeBar.h"

#include "ui_NoticeBar.h"

namespace jvmscope {

NoticeBar::NoticeBar(const QString& name, const QString& act) : m_ui(std::make_unique<Ui::NoticeBar>()) {
    setObjectName(name);
    m_ui->setupUi(this);
    m_ui->actButton->setText(act);
    connect(m_ui->actButton, &QPushButton::clicked, this, &NoticeBar::accepted);
    connect(m_ui->closeButton, &QToolButton::clicked, this, &QWidget::hide);
    hide();
}

NoticeBar::~NoticeBar() = default;

void NoticeBar::tell(const QString& text) {
    constexpr qsizetype longest = 500;
    m_ui->notice->setText(text.simplified().left(longest));
    show();
}

} // namespace jvmscope
