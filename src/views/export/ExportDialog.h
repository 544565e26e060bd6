#pragma once

#include "diagrams/export/Deck.h"

#include <QDialog>
#include <memory>

class QMimeData;

namespace Ui {
class ExportDialog;
}

namespace jvmscope {

class Session;

/// Previews a diagram, and saves, copies or drags it. It keeps the moment at which it was opened, even if the program
/// runs on, and deletes itself when it is closed.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const Diagram& diagram, Viewpoint viewpoint, Session& session, QWidget* parent);
    ~ExportDialog() override;

private:
    void offerSteps();
    void connectControls();
    ExportStyle chosenStyle() const;
    QString ending() const;
    Deck deck() const;
    void refresh();
    void toggleBlank(qsizetype text);

    void chooseFile();
    void save(const QString& path);
    void saveStages(const QString& path);
    void report(const Result<QStringList>& paths, std::size_t pages);
    void complain(const Error& error);
    /// The page that is shown, in all the forms that another program may want.
    Result<std::unique_ptr<QMimeData>> parcel() const;
    void copy();
    void drag();

    std::unique_ptr<Ui::ExportDialog> m_ui;
    const Diagram& m_diagram;
    Viewpoint m_viewpoint;
    Session& m_session;
    SnapshotPointer m_snapshot;
};

} // namespace jvmscope
