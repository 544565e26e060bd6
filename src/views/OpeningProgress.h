#pragma once

#include <QWidget>

namespace jvmscope {

class Session;

/// A moving bar and a Cancel button, in sight only while a program is being opened.
class OpeningProgress : public QWidget {
    Q_OBJECT

public:
    explicit OpeningProgress(Session& session);
};

} // namespace jvmscope
