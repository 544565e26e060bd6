#include "views/ProblemDialog.h"

#include "model/Language.h"
#include "ui_ProblemDialog.h"

namespace jvmscope {

ProblemDialog::ProblemDialog(const QString& message, QWidget* parent, const QString& consent) : QDialog(parent) {
    Ui::ProblemDialog ui;
    ui.setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    ui.message->setText(translateReason(message.section('\n', 0, 0)));
    ui.details->setPlainText(message.section('\n', 1));
    ui.details->setVisible(message.contains('\n'));
    if (!consent.isEmpty()) {
        ui.buttons->setStandardButtons(QDialogButtonBox::Cancel);
        ui.buttons->addButton(consent, QDialogButtonBox::AcceptRole);
    }
    adjustSize();
}

} // namespace jvmscope
