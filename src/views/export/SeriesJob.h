#pragma once

#include "diagrams/export/Deck.h"

#include <QProgressDialog>

namespace jvmscope {

class Session;

/// Takes the session through a range of steps and back to where it was, and exports what it saw on the way.
class SeriesJob : public QProgressDialog {
    Q_OBJECT

public:
    struct Order {
        const Diagram& diagram;
        Viewpoint viewpoint;
        ExportStyle style;
        Step first{};
        Step last{};
        QString path;
        /// No paths mean that it was cancelled.
        std::function<void(const Result<QStringList>& paths, std::size_t pages)> report;
    };

    /// Starts at once, and deletes itself at the end.
    SeriesJob(Order order, Session& session, QWidget* parent);

private:
    void visit(Step step);
    void look();
    void begin(const SnapshotPointer& finale);
    void write();
    void end(const Result<QStringList>& paths);

    Order m_order;
    Session& m_session;
    Step m_origin;
    std::optional<Step> m_awaited;
    SnapshotPointer m_finale;
    std::optional<Deck> m_deck;
};

} // namespace jvmscope
