#include "views/MachineDialog.h"

#include "model/Text.h"
#include "ui_MachineDialog.h"

#include <QProcess>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace jvmscope {
namespace {

/// Exact, unlike byteCount.
QString heapSizeText(std::uint32_t bytes) {
    return bytes % (1U << 20) == 0 ? digits(bytes >> 20) + " MB"
           : bytes % 1024 == 0     ? digits(bytes >> 10) + " KB"
                                   : digits(bytes) + " B";
}

std::optional<std::uint32_t> heapSizeIn(const QComboBox& box) {
    const std::uint64_t size = parseByteCount(box.currentText()).value_or(0);
    if (size < HeapOptions::smallestSize || size > HeapOptions::largestSize)
        return std::nullopt;
    return static_cast<std::uint32_t>(size);
}

/// The inverse of QProcess::splitCommand.
QString joinArguments(const std::vector<std::string>& arguments) {
    QStringList words;
    for (const std::string& argument : arguments) {
        const QString word = toText(argument).replace('"', R"(""")");
        words << (word.contains(' ') ? '"' + word + '"' : word);
    }
    return words.join(' ');
}

} // namespace

MachineDialog::MachineDialog(Launch launch, const QStringList& mains, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::MachineDialog>()), m_launch(std::move(launch)) {
    m_ui->setupUi(this);
    m_ui->mainClass->addItems(mains);
    m_ui->mainClass->setCurrentText(m_launch.mainClass);
    m_ui->arguments->setText(joinArguments(m_launch.options.arguments));

    for (const Jdk& jdk : Jdk::installed())
        m_ui->jdk->addItem(toText(jdk.version) + "  ·  " + pathText(jdk.home), pathText(jdk.home));
    if (!m_launch.jdkFolder.isEmpty() && m_ui->jdk->findData(m_launch.jdkFolder) < 0)
        m_ui->jdk->addItem(m_launch.jdkFolder, m_launch.jdkFolder);
    m_ui->jdk->setCurrentIndex(std::max(0, m_ui->jdk->findData(m_launch.jdkFolder)));

    for (const Profile& profile : profiles)
        m_ui->profile->addItem(titleOf(profile.kind));
    m_ui->profile->setCurrentIndex(m_launch.profile ? raw(*m_launch.profile) + 1 : 0);

    m_ui->seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), this));
    m_ui->seed->setText(digits(m_launch.options.seed));
    m_ui->historyBudget->setValue(static_cast<int>(m_launch.options.historyBudget >> 20));

    const HeapOptions& heap = m_launch.options.heap;
    for (std::size_t kind = 0; kind <= raw(AllocatorKind::GenerationalTlab); ++kind)
        m_ui->allocator->addItem(titleOf(static_cast<AllocatorKind>(kind)));
    m_ui->allocator->setCurrentIndex(raw(heap.allocator));

    for (QComboBox* box : {m_ui->initialSize, m_ui->maximumSize}) {
        for (const std::uint32_t size : {256U, 512U, 1U << 10, 4U << 10, 64U << 10, 1U << 20, 16U << 20, 512U << 20})
            box->addItem(heapSizeText(size));
        box->setCurrentText(heapSizeText(box == m_ui->initialSize ? heap.initialSize : heap.maximumSize));
        connect(box, &QComboBox::currentTextChanged, this, &MachineDialog::checkSizes);
    }
}

MachineDialog::~MachineDialog() = default;

void MachineDialog::checkSizes() {
    const auto initial = heapSizeIn(*m_ui->initialSize);
    const auto maximum = heapSizeIn(*m_ui->maximumSize);
    const QString fault = !initial || !maximum  ? tr("Give a size from 256 B to 3072 MB, such as 512 or 4k.")
                          : *initial > *maximum ? tr("The heap cannot start above its limit.")
                                                : QString();
    m_ui->fault->setText(fault);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(fault.isEmpty());
}

Launch MachineDialog::launch() const {
    Launch launch = m_launch;
    launch.mainClass = m_ui->mainClass->currentText();
    launch.options.arguments.clear();
    for (const QString& argument : QProcess::splitCommand(m_ui->arguments->text()))
        launch.options.arguments.push_back(argument.toStdString());
    launch.jdkFolder = m_ui->jdk->currentData().toString();
    const int profile = m_ui->profile->currentIndex();
    launch.profile = profile == 0 ? std::nullopt : std::optional(static_cast<ProfileKind>(profile - 1));
    launch.options.seed = m_ui->seed->text().toULongLong();
    launch.options.historyBudget = static_cast<std::size_t>(m_ui->historyBudget->value()) << 20;
    HeapOptions& heap = launch.options.heap;
    heap.allocator = static_cast<AllocatorKind>(m_ui->allocator->currentIndex());
    heap.initialSize = heapSizeIn(*m_ui->initialSize).value_or(heap.initialSize);
    heap.maximumSize = heapSizeIn(*m_ui->maximumSize).value_or(heap.maximumSize);
    return launch;
}

} // namespace jvmscope
