#pragma once

#include "model/Launch.h"

#include <QDialog>
#include <memory>

namespace Ui {
class MachineDialog;
}

namespace jvmscope {

/// The choices that take a fresh start of the program: JDK, object model, allocator, heap size, main class.
class MachineDialog : public QDialog {
    Q_OBJECT

public:
    MachineDialog(Launch launch, const QStringList& mains, QWidget* parent);
    ~MachineDialog() override;

    Launch launch() const;

private:
    void checkSizes();

    std::unique_ptr<Ui::MachineDialog> m_ui;
    Launch m_launch;
};

} // namespace jvmscope
