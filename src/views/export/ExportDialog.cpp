#include "views/export/ExportDialog.h"

#include "diagrams/Export.h"
#include "model/Session.h"
#include "model/program/ScratchFolder.h"
#include "ui_ExportDialog.h"
#include "views/ProblemDialog.h"
#include "views/export/SeriesJob.h"

#include <QClipboard>
#include <QDrag>
#include <QFileDialog>
#include <QMimeData>

namespace jvmscope {
namespace {

/// The rows of the caption's combo box.
enum class CaptionChoice : std::uint8_t { None, Sentence, Own };

/// A set of slides wants one look, so the next export of this window starts with the choices of the last.
void keepChoiceIn(QWidget& window, QWidget& control, const char* property) {
    const QByteArray key = "export." + control.objectName().toUtf8();
    if (const QVariant kept = window.property(key); kept.isValid())
        control.setProperty(property, kept);
    QObject::connect(qobject_cast<QDialog*>(control.window()), &QDialog::finished, &window,
                     [&window, &control, key, property] { window.setProperty(key, control.property(property)); });
}

} // namespace

ExportDialog::ExportDialog(const Diagram& diagram, Viewpoint viewpoint, Session& session, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ExportDialog>()), m_diagram(diagram),
      m_viewpoint(std::move(viewpoint)), m_session(session), m_snapshot(session.snapshot()) {
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export “%1”").arg(diagram.title));
    for (QComboBox* choice : {m_ui->format, m_ui->theme, m_ui->shape, m_ui->caption})
        keepChoiceIn(*parent, *choice, "currentIndex");
    keepChoiceIn(*parent, *m_ui->scale, "value");
    keepChoiceIn(*parent, *m_ui->legend, "checked");
    offerSteps();
    connectControls();
    refresh();
    resize(parent->size() * 0.88);
}

ExportDialog::~ExportDialog() = default;

void ExportDialog::offerSteps() {
    constexpr double stepsAhead = 1000;
    const auto now = static_cast<double>(raw(m_snapshot->step));
    const auto furthest = static_cast<double>(raw(m_snapshot->furthest));
    for (QDoubleSpinBox* step : {m_ui->first, m_ui->last})
        step->setMaximum(m_snapshot->endKnown ? furthest : furthest + Deck::mostSteps);
    m_ui->first->setValue(m_snapshot->state == RunState::Ended ? now - stepsAhead : now);
    m_ui->last->setValue(now + stepsAhead);
    m_ui->series->setEnabled(m_snapshot->state != RunState::NoProgram);
}

void ExportDialog::connectControls() {
    connect(m_ui->series, &QCheckBox::toggled, this, [this](bool isSeries) {
        if (isSeries)
            m_ui->stages->setChecked(false);
        if (isSeries && m_ui->caption->currentIndex() == raw(CaptionChoice::None))
            m_ui->caption->setCurrentIndex(raw(CaptionChoice::Sentence));
    });
    connect(m_ui->stages, &QCheckBox::toggled, this,
            [this](bool isStaged) { m_ui->series->setChecked(m_ui->series->isChecked() && !isStaged); });
    for (QComboBox* choice : {m_ui->format, m_ui->theme, m_ui->shape, m_ui->caption})
        connect(choice, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    for (QCheckBox* choice : {m_ui->legend, m_ui->answers, m_ui->series, m_ui->stages})
        connect(choice, &QCheckBox::toggled, this, &ExportDialog::refresh);
    for (QLineEdit* field : {m_ui->ownCaption, m_ui->blanks})
        connect(field, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    connect(m_ui->preview, &PagePreview::textClicked, this, &ExportDialog::toggleBlank);
    connect(m_ui->preview, &PagePreview::dragged, this, &ExportDialog::drag);
    connect(m_ui->copyButton, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(m_ui->saveButton, &QPushButton::clicked, this, &ExportDialog::chooseFile);
    connect(m_ui->rejectButton, &QPushButton::clicked, this, &QDialog::reject);
    addAction({}, QKeySequence::Copy, this, &ExportDialog::copy);
}

ExportStyle ExportDialog::chosenStyle() const {
    const auto caption = static_cast<CaptionChoice>(m_ui->caption->currentIndex());
    return {static_cast<Theme>(m_ui->theme->currentIndex()),
            static_cast<ExportStyle::Shape>(m_ui->shape->currentIndex()),
            caption == CaptionChoice::Sentence
                ? std::nullopt
                : std::optional(caption == CaptionChoice::Own ? m_ui->ownCaption->text() : QString()),
            m_ui->legend->isChecked(),
            m_ui->scale->value(),
            m_ui->blanks->text().trimmed()};
}

QString ExportDialog::ending() const {
    return QStringList{"pdf", "svg", "png", "tikz", "tex"}.at(m_ui->format->currentIndex());
}

Deck ExportDialog::deck() const {
    Deck deck(m_diagram, m_viewpoint, chosenStyle());
    deck.add(*m_snapshot);
    return deck;
}

void ExportDialog::refresh() {
    const Deck shown = deck();
    const bool isWorksheet = !shown.style().blanks.isEmpty();
    m_ui->scale->setEnabled(ending() == "png");
    m_ui->settings->setRowVisible(m_ui->ownCaption, m_ui->caption->currentIndex() == raw(CaptionChoice::Own));
    m_ui->answers->setEnabled(isWorksheet);
    m_ui->first->setEnabled(m_ui->series->isChecked());
    m_ui->last->setEnabled(m_ui->series->isChecked());
    m_ui->preview->setPage(
        shown.pages(isWorksheet && m_ui->answers->isChecked() ? Deck::Sheet::Answers : Deck::Sheet::Questions).front());
    m_ui->settings->setRowVisible(m_ui->stages, m_ui->preview->page().body.scene.stageCount > 1);
    const bool hasMorePages = m_ui->series->isChecked() || m_ui->stages->isChecked();
    const Result<void> matched = hasMorePages ? Result<void>() : shown.checkBlanks();
    m_ui->status->setText(matched ? tr("Drag the picture into your slides, or copy it.")
                                  : toText(matched.error().message));
}

void ExportDialog::toggleBlank(qsizetype text) {
    const QString blank =
        deck().pages(Deck::Sheet::Answers).front().body.scene.texts().at(text).trimmed().replace(',', '?');
    QStringList blanks = blanksIn(m_ui->blanks->text());
    if (blanks.removeAll(blank) == 0)
        blanks << blank;
    m_ui->blanks->setText(blanks.join(", "));
}

void ExportDialog::chooseFile() {
    auto* dialog = new QFileDialog(this, windowTitle());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(m_ui->format->currentText() + " (*." + ending() + ')');
    dialog->setDefaultSuffix(ending());
    dialog->selectFile(m_diagram.name + '.' + ending());
    connect(dialog, &QFileDialog::fileSelected, this, &ExportDialog::save, Qt::QueuedConnection);
    dialog->open();
}

void ExportDialog::saveStages(const QString& path) {
    Deck staged(m_diagram, m_viewpoint, chosenStyle());
    const Result<QStringList> paths = staged.addStages(*m_snapshot).and_then([&] {
        const int sheets = staged.style().blanks.isEmpty() ? 1 : 2;
        QProgressDialog progress(SeriesJob::tr("Drawing the pages…"), SeriesJob::tr("Cancel"), 0,
                                 sheets * static_cast<int>(staged.size()), this);
        progress.setWindowModality(Qt::WindowModal);
        progress.show();
        int done = 0;
        return exportDeck(staged, ExportKind::Series, path, [&] {
            progress.setValue(done++);
            return !progress.wasCanceled();
        });
    });
    report(paths, staged.size());
}

void ExportDialog::save(const QString& path) {
    if (m_ui->stages->isChecked())
        return saveStages(path);
    if (!m_ui->series->isChecked())
        return report(exportDeck(deck(), ExportKind::Picture, path), 1);
    const auto stepIn = [](const QDoubleSpinBox* field) { return Step{static_cast<std::uint64_t>(field->value())}; };
    const SeriesJob::Order order{m_diagram,
                                 m_viewpoint,
                                 chosenStyle(),
                                 stepIn(m_ui->first),
                                 stepIn(m_ui->last),
                                 path,
                                 std::bind_front(&ExportDialog::report, this)};
    const auto checked = checkExportFormat(path).and_then([&] { return Deck::checkRange(order.first, order.last); });
    if (!checked)
        return complain(checked.error());
    new SeriesJob(order, m_session, this);
}

void ExportDialog::report(const Result<QStringList>& paths, std::size_t pages) {
    if (!paths)
        return complain(paths.error());
    if (paths->isEmpty())
        return m_ui->status->setText(tr("Cancelled. Nothing was written."));
    QString names = QFileInfo(paths->front()).fileName();
    if (paths->size() > 1)
        names += (paths->size() == 2 ? ", " : " … ") + QFileInfo(paths->back()).fileName();
    m_ui->status->setText(pages == 1 ? tr("Saved %1.").arg(names)
                                     : tr("Saved %1: %2 pages.").arg(names, digits(pages)));
}

void ExportDialog::complain(const Error& error) {
    (new ProblemDialog(toText(error.message), this))->open();
}

Result<std::unique_ptr<QMimeData>> ExportDialog::parcel() const {
    const Page& page = m_ui->preview->page();
    auto data = std::make_unique<QMimeData>();
    if (ending() == "tikz" || ending() == "tex")
        return (ending() == "tex" ? latexOf(page) : tikzOf(page)).map([&data](const QByteArray& tex) {
            data->setText(QString::fromUtf8(tex));
            return std::move(data);
        });
    if (ending() != "png") {
        data->setData("image/svg+xml", svgOf(page));
        data->setData("application/pdf", *pdfOf({&page, 1}, [] { return true; }));
    }
    return imageOf(page, m_ui->scale->value()).map([&data](const QImage& image) {
        data->setImageData(image);
        return std::move(data);
    });
}

void ExportDialog::copy() {
    auto data = parcel();
    if (!data)
        return complain(data.error());
    QGuiApplication::clipboard()->setMimeData(data->release());
    m_ui->status->setText(tr("Copied."));
}

void ExportDialog::drag() {
    // The other program may read a file long after the drop, so each stays until jvmscope ends.
    static const auto folder = makeScratchFolder();
    static int drags = 0;
    // Slide programs take an SVG as a picture, but a PDF as a document to open.
    const QString name = m_diagram.name + '-' + digits(++drags) + '.' + (ending() == "pdf" ? "svg" : ending());
    auto data = parcel();
    const auto paths =
        data.and_then([&](const auto&) { return exportDeck(deck(), ExportKind::Picture, folder->filePath(name)); });
    if (!paths)
        return complain(paths.error());
    (*data)->setUrls({QUrl::fromLocalFile(m_ui->answers->isChecked() ? paths->back() : paths->front())});
    auto* drag = new QDrag(this);
    drag->setMimeData(data->release());
    drag->setPixmap(m_ui->preview->grab().scaledToWidth(240, Qt::SmoothTransformation));
    drag->exec(Qt::CopyAction);
}

} // namespace jvmscope
