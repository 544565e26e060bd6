#pragma once

#include "model/Session.h"

#include <QMenu>

namespace jvmscope {

/// Opens the program again with its sources in another encoding. After a failed opening, it retries that one.
class EncodingMenu : public QMenu {
    Q_OBJECT

public:
    EncodingMenu(Session& session, QWidget* parent);

private:
    std::optional<Launch> m_failed;
};

} // namespace jvmscope
