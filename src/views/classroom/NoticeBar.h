#pragma once

#include <QFrame>
#include <memory>

namespace Ui {
class NoticeBar;
}

namespace jvmscope {

/// A line above the panels that tells something and offers one act. It starts hidden.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar(const QString& name, const QString& act);
    ~NoticeBar() override;

    void tell(const QString& text);

signals:
    void accepted();

private:
    std::unique_ptr<Ui::NoticeBar> m_ui;
};

} // namespace jvmscope
