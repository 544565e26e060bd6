#pragma once

#include "model/classfiles/ClassFileSpot.h"
#include "views/classfiles/ClassFileModels.h"

namespace Ui {
class ClassFileList;
class ClassFileStructure;
} // namespace Ui

namespace jvmscope {

class DiagramView;
class Selection;
class Session;

/// Keeps the four panels of the Class file workspace on one item of one file, and remembers the way there.
/// It reads files on its own, so it works without a JDK and on classes that no JVM would load.
class ClassFileBrowser : public QObject {
    Q_OBJECT

public:
    ClassFileBrowser(Session& session, Selection& selection, QObject* parent);
    ~ClassFileBrowser() override;

    // The panels that take these own them.
    QWidget* files() const { return m_files; }
    QWidget* structure() const { return m_structure; }
    DiagramView* instructions() const { return m_instructions; }
    DiagramView* hex() const { return m_hex; }

    /// Lists paths that could not be opened as a program, beside what is open. False if they hold no class file.
    bool showRefused(const QStringList& paths);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Place {
        int file = 0;
        ItemId item{};

        friend bool operator==(const Place&, const Place&) = default;
    };

    void setUpFiles();
    void setUpStructure();
    void catchUp();
    void list(const QStringList& morePaths);
    /// A step that Back undoes.
    void visit(const Place& place);
    void goThroughHistory(int steps);
    void showPlace();
    void readFile(int row);
    void followLink(ItemId item);
    void findNext();

    Session& m_session;
    std::unique_ptr<Ui::ClassFileList> m_listUi;
    std::unique_ptr<Ui::ClassFileStructure> m_structureUi;
    QWidget* m_files;
    QWidget* m_structure;
    DiagramView* m_instructions;
    DiagramView* m_hex;
    ShelfModel m_rows;
    const Shelf& m_shelf = m_rows.shelf();
    ShelfFilter m_filtered{m_rows};
    StructureModel m_items{m_shelf};
    bool m_isStale = true; ///< Files are listed only when the workspace is in sight.
    QString m_wantedClass;
    QList<Place> m_history;
    qsizetype m_position = -1;
    std::optional<int> m_readFile;
    ClassFileSpot m_spot;
    bool m_isShowing = false;
};

} // namespace jvmscope
