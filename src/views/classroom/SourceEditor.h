#pragma once

#include "model/Session.h"
#include "model/editing/SourceFile.h"

#include <QFrame>
#include <QTimer>
#include <map>

class QTextDocument;

namespace Ui {
class SourceEditor;
}

namespace jvmscope {

/// Edits the sources of the open program. What is not saved is kept as a draft, and comes back with the program.
class SourceEditor : public QFrame {
    Q_OBJECT

public:
    SourceEditor(Session& session, QAction& rerunAction);
    ~SourceEditor() override;

    /// Shows the editor at the line that runs next.
    void start();
    /// Saves, compiles, and runs to the first breakpoint.
    void rerun();
    void setVisible(bool visible) override;

signals:
    void toggled(bool isShown);
    void saved();
    void failed(const QString& message);

private:
    struct Buffer {
        SourceFile file;
        QTextDocument* document = nullptr;
        bool predatesFile = false; ///< Its draft was made from an older version of the file.

        bool isEdited() const;
    };

    void adoptProgram();
    void listFiles();
    Result<Buffer*> load(const QString& name);
    void showFile(const QString& name);
    void noticeEdit();
    Result<void> moveToOwnCopy();
    void keepDrafts();
    void saveAndRun();
    void revert();
    void showStatus();
    void goToFirstError(const QString& report);

    std::unique_ptr<Ui::SourceEditor> m_ui;
    Session& m_session;
    Launch m_launch; ///< Of the program, or of the user's copy of it.
    Program m_program;
    QMap<QString, QString> m_paths; ///< By name under the source root.
    std::map<QString, Buffer> m_buffers;
    QTimer m_draftTimer;
    bool m_isRerunning = false; ///< Only until this opening is over, or another has begun.
};

} // namespace jvmscope
