#include "views/OpeningProgress.h"

#include "model/Session.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace jvmscope {

OpeningProgress::OpeningProgress(Session& session) {
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setFixedSize(160, 10);
    bar->setAccessibleName(tr("Opening…"));
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancelOpening");
    cancel->setShortcut(Qt::Key_Escape);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(bar);
    row->addWidget(cancel);
    hide();
    connect(cancel, &QPushButton::clicked, &session, &Session::cancelOpening);
    connect(&session, &Session::openingChanged, this, [this, &session] { setVisible(session.isOpening()); });
}

} // namespace jvmscope
