#pragma once

#include <QDialog>

namespace jvmscope {

/// Shows a message's first line as a sentence, and any further lines (javac's errors) as they are laid out.
class ProblemDialog : public QDialog {
    Q_OBJECT

public:
    /// With a `consent`, such as "Save", it asks a question and can be cancelled.
    ProblemDialog(const QString& message, QWidget* parent, const QString& consent = {});
};

} // namespace jvmscope
