#include "views/classroom/EncodingMenu.h"

namespace jvmscope {

EncodingMenu::EncodingMenu(Session& session, QWidget* parent) : QMenu(tr("Source e&ncoding"), parent) {
    for (const char* name : {"UTF-8", "GBK", "GB18030", "Big5", "Shift_JIS", "EUC-KR", "windows-1252"}) {
        QAction* choice = addAction(name, this, [this, &session, name] {
            Launch launch = m_failed.value_or(session.launch());
            launch.encoding = name;
            session.open(launch);
        });
        choice->setObjectName(name);
        choice->setCheckable(true);
        connect(this, &QMenu::aboutToShow, choice, [choice, &session] {
            choice->setChecked(session.launch().encoding.compare(choice->text(), Qt::CaseInsensitive) == 0);
        });
    }
    connect(&session, &Session::openingFailed, this,
            [this](const QString&, const Launch& launch) { m_failed = launch; });
    connect(&session, &Session::opened, this, [this] { m_failed.reset(); });
}

} // namespace jvmscope
