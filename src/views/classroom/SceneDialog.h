#pragma once

#include "model/scenes/SavedScene.h"

#include <QDialog>

namespace Ui {
class SceneDialog;
}

namespace jvmscope {

/// Shows what a scene will contain, asks for a name and writes it. It stays open until that has worked.
class SceneDialog : public QDialog {
    Q_OBJECT

public:
    SceneDialog(SavedScene scene, QWidget* parent);
    ~SceneDialog() override;

private:
    SavedScene chosen() const;
    void showContents();
    void addData(const QStringList& paths);
    void chooseFile();

    std::unique_ptr<Ui::SceneDialog> m_ui;
    SavedScene m_scene;
};

} // namespace jvmscope
