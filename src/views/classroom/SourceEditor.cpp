#include "views/classroom/SourceEditor.h"

#include "model/RecentFiles.h"
#include "model/Text.h"
#include "model/editing/Rerun.h"
#include "model/program/SourceLibrary.h"
#include "ui_SourceEditor.h"
#include "views/ProblemDialog.h"

#include <QDir>
#include <QRegularExpression>

namespace jvmscope {
namespace {

/// As one step that can be undone.
void replaceAllText(QTextDocument& document, const QString& text) {
    QTextCursor cursor(&document);
    cursor.select(QTextCursor::Document);
    cursor.insertText(text);
}

} // namespace

bool SourceEditor::Buffer::isEdited() const {
    return exactTextOf(*document) != file.text();
}

SourceEditor::SourceEditor(Session& session, QAction& rerunAction)
    : m_ui(std::make_unique<Ui::SourceEditor>()), m_session(session) {
    m_ui->setupUi(this);
    m_ui->rerunButton->setDefaultAction(&rerunAction);
    m_draftTimer.setSingleShot(true);
    m_draftTimer.setInterval(500);
    connect(&m_draftTimer, &QTimer::timeout, this, &SourceEditor::keepDrafts);
    connect(m_ui->fileChoice, &QComboBox::textActivated, this, &SourceEditor::showFile);
    connect(m_ui->revertButton, &QToolButton::clicked, this, &SourceEditor::revert);
    connect(m_ui->closeButton, &QToolButton::clicked, this, &QWidget::hide);
    connect(&session, &Session::opened, this, &SourceEditor::adoptProgram);
    connect(&session, &Session::openingFailed, this, &SourceEditor::goToFirstError);
    connect(&session, &Session::openingChanged, this, [this] { m_isRerunning = false; });
    hide();
}

SourceEditor::~SourceEditor() {
    blockSignals(true);
    keepDrafts();
    for (const auto& [name, buffer] : m_buffers)
        buffer.document->disconnect(this);
}

void SourceEditor::setVisible(bool visible) {
    const bool changes = visible == isHidden();
    QFrame::setVisible(visible);
    if (changes)
        emit toggled(visible);
}

void SourceEditor::adoptProgram() {
    constexpr std::size_t smallProgram = 1000;
    keepDrafts();
    m_launch = m_session.launch();
    m_program = m_session.program();
    m_paths.clear();
    const QString current = m_ui->fileChoice->currentText();
    if (isVisible() || m_program.classes.size() <= smallProgram)
        listFiles();
    std::erase_if(m_buffers, [this](const auto& each) {
        const Buffer& buffer = each.second;
        const bool isOutdated = buffer.file.path() != m_paths.value(each.first) || buffer.file.hasChangedOnDisk();
        if (isOutdated && buffer.document == m_ui->sourceText->document())
            m_ui->sourceText->showDocument(nullptr);
        if (isOutdated)
            buffer.document->deleteLater();
        return isOutdated;
    });
    const auto drafted = std::ranges::find_if(m_paths, [](const QString& path) { return findDraft(path).has_value(); });
    if (drafted != m_paths.end())
        showFile(drafted.key());
    else if (isVisible() && m_paths.contains(current))
        showFile(current);
    else
        hide();
    if (std::exchange(m_isRerunning, false))
        m_session.move(Move::Run);
}

void SourceEditor::listFiles() {
    m_paths = findSources(m_program);
    m_paths.removeIf([](const auto& each) { return !each.key().endsWith(".java", Qt::CaseInsensitive); });
    m_ui->fileChoice->clear();
    m_ui->fileChoice->addItems(m_paths.keys());
}

void SourceEditor::start() {
    if (m_paths.isEmpty())
        listFiles();
    if (m_paths.isEmpty()) {
        emit failed(tr("No Java source of this program was found. Open its .java files to edit it."));
        return;
    }
    const CodeSnapshot& code = m_session.snapshot()->code;
    const QStringList names = m_paths.keys();
    const auto shown =
        std::ranges::find_if(names, [&](const QString& name) { return name.section('/', -1) == code.sourceFile; });
    showFile(shown == names.end() ? names.front() : *shown);
    m_ui->sourceText->goToLine(shown == names.end() ? 1 : static_cast<int>(code.line));
    m_ui->sourceText->setFocus();
}

Result<SourceEditor::Buffer*> SourceEditor::load(const QString& name) {
    if (m_buffers.contains(name))
        return &m_buffers.at(name);
    return SourceFile::read(m_paths.value(name), m_launch.encoding)
        .and_then([&](const SourceFile& file) -> Result<Buffer*> {
            Buffer buffer{file, m_ui->sourceText->createDocument(file.text())};
            if (buffer.isEdited())
                return refusal(tr("%1 holds a control character that this editor would change.").arg(file.path()));
            if (const std::optional<Draft> draft = findDraft(file.path())) {
                replaceAllText(*buffer.document, draft->text);
                buffer.predatesFile = draft->predatesFile;
            }
            connect(buffer.document, &QTextDocument::contentsChanged, this, &SourceEditor::noticeEdit);
            return &m_buffers.emplace(name, buffer).first->second;
        });
}

void SourceEditor::showFile(const QString& name) {
    const Result<Buffer*> buffer = load(name);
    if (!buffer) {
        hide();
        emit failed(toText(buffer.error().message));
        return;
    }
    m_ui->fileChoice->setCurrentText(name);
    if (m_ui->sourceText->document() != (*buffer)->document)
        m_ui->sourceText->showDocument((*buffer)->document);
    showStatus();
    show();
}

void SourceEditor::noticeEdit() {
    if (!m_draftTimer.isActive())
        m_draftTimer.start();
}

/// An example's or a scene's files vanish with the window, so edits go to a copy that lasts.
Result<void> SourceEditor::moveToOwnCopy() {
    return keepCopy(m_launch, m_program).and_then([this](const ProgramCopy& copy) -> Result<void> {
        m_launch = copy.launch;
        rememberFiles(m_launch.paths);
        for (auto each = m_paths.begin(); each != m_paths.end(); ++each)
            each.value() = copy.folder + '/' + each.key();
        for (auto& [name, buffer] : m_buffers) {
            const auto file = SourceFile::read(m_paths.value(name), m_launch.encoding);
            if (!file)
                return tl::unexpected(file.error());
            buffer.file = *file;
        }
        return {};
    });
}

void SourceEditor::keepDrafts() {
    m_draftTimer.stop();
    Result<void> kept;
    for (const auto& [name, buffer] : m_buffers) {
        if (kept && buffer.isEdited() && isBorrowed(m_launch))
            kept = moveToOwnCopy();
        if (!buffer.isEdited())
            dropDraft(buffer.file.path());
        else if (kept)
            kept = keepDraft(buffer.file.path(),
                             {exactTextOf(*buffer.document), buffer.predatesFile || buffer.file.hasChangedOnDisk()});
    }
    showStatus();
    if (!kept)
        m_ui->editorStatus->setText(tr("Your edits are not safe until you save. %1").arg(toText(kept.error().message)));
}

void SourceEditor::rerun() {
    keepDrafts();
    QStringList overwritten;
    for (const auto& [name, path] : m_paths.asKeyValueRange()) {
        const Buffer* buffer = findDraft(path) ? load(name).value_or(nullptr) : nullptr;
        if (buffer && buffer->isEdited() && (buffer->predatesFile || buffer->file.hasChangedOnDisk()))
            overwritten << name;
    }
    if (overwritten.isEmpty())
        return saveAndRun();
    auto* dialog = new ProblemDialog(
        tr("%1 has changed on disk since you began to edit. Replace it with your text?").arg(overwritten.join(", ")),
        this, tr("Replace"));
    connect(dialog, &QDialog::accepted, this, &SourceEditor::saveAndRun);
    dialog->open();
}

void SourceEditor::saveAndRun() {
    for (auto& [name, buffer] : m_buffers) {
        const auto written = buffer.isEdited() ? buffer.file.write(exactTextOf(*buffer.document)) : Result<void>();
        if (!written) {
            emit failed(toText(written.error().message));
            return;
        }
        buffer.predatesFile = false;
    }
    keepDrafts();
    emit saved();
    m_session.open(m_paths.isEmpty() || isBorrowed(m_launch) ? m_launch : launchFromSources(m_launch, m_program));
    m_isRerunning = true;
}

void SourceEditor::revert() {
    Buffer& buffer = m_buffers.at(m_ui->fileChoice->currentText());
    buffer.file = SourceFile::read(buffer.file.path(), m_launch.encoding).value_or(buffer.file);
    buffer.predatesFile = false;
    replaceAllText(*buffer.document, buffer.file.text());
    keepDrafts();
}

void SourceEditor::showStatus() {
    const auto shown = m_buffers.find(m_ui->fileChoice->currentText());
    if (shown == m_buffers.end())
        return;
    const bool isEdited = shown->second.isEdited();
    const QString path = QDir::toNativeSeparators(shown->second.file.path());
    m_ui->revertButton->setEnabled(isEdited);
    m_ui->editorStatus->setText(isBorrowed(m_launch) ? tr("Your edits go to a copy, which the start page lists.")
                                : isEdited           ? tr("Not saved yet: %1").arg(path)
                                                     : path);
}

void SourceEditor::goToFirstError(const QString& report) {
    static const QRegularExpression error("^(.+):([0-9]+): ", QRegularExpression::MultilineOption);
    const auto match = error.match(report);
    const QString name = m_paths.key(match.captured(1));
    if (!std::exchange(m_isRerunning, false) || name.isEmpty())
        return;
    showFile(name);
    m_ui->sourceText->goToLine(match.captured(2).toInt());
}

} // namespace jvmscope
