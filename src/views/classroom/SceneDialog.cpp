#include "views/classroom/SceneDialog.h"

#include "model/Files.h"
#include "model/RecentFiles.h"
#include "model/Text.h"
#include "ui_SceneDialog.h"
#include "views/ProblemDialog.h"

#include <QFileDialog>

namespace jvmscope {

SceneDialog::SceneDialog(SavedScene scene, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::SceneDialog>()), m_scene(std::move(scene)) {
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->withSources->setHidden(m_scene.sources.isEmpty());
    m_ui->buttons->button(QDialogButtonBox::Save)->setFocus();
    connect(m_ui->withSources, &QCheckBox::toggled, this, &SceneDialog::showContents);
    connect(m_ui->addDataButton, &QPushButton::clicked, this,
            [this] { addData(QFileDialog::getOpenFileNames(this, tr("Files that the program reads"))); });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &SceneDialog::chooseFile);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showContents();
}

SceneDialog::~SceneDialog() = default;

SavedScene SceneDialog::chosen() const {
    SavedScene scene = m_scene;
    if (!m_ui->withSources->isChecked())
        scene.sources.clear();
    return scene;
}

void SceneDialog::showContents() {
    m_ui->details->setPlainText(describeScene(chosen()).join('\n'));
}

void SceneDialog::addData(const QStringList& paths) {
    for (const QString& path : paths) {
        if (const auto bytes = readWholeFile(path, SavedScene::largestFile))
            m_scene.data[QFileInfo(path).fileName()] = *bytes;
        else
            (new ProblemDialog(toText(bytes.error().message), this))->open();
    }
    showContents();
}

void SceneDialog::chooseFile() {
    auto* dialog = new QFileDialog(this, windowTitle(), {}, tr("Scenes (*.jvmscene)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("jvmscene");
    dialog->selectFile(shortName(m_scene.mainClass));
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        if (const auto written = writeScene(chosen(), path); !written)
            return (new ProblemDialog(toText(written.error().message), this))->open();
        rememberFiles({path});
        accept();
    });
    dialog->open();
}

} // namespace jvmscope
