#include "model/editing/SourceFile.h"

#include "model/Files.h"
#include "model/Text.h"
#include "model/program/SourceEncoding.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringDecoder>

namespace jvmscope {
namespace {

constexpr qint64 longestEditedSource = 4 << 20;
constexpr QChar leadingMark = QChar::ByteOrderMark;

} // namespace

Result<SourceFile> SourceFile::read(const QString& path, const QString& encoding) {
    return readWholeFile(path, longestEditedSource).and_then([&](const QByteArray& bytes) {
        return decodeSource(bytes, encoding, path).map([&](const QString& text) {
            SourceFile file;
            file.m_path = path;
            file.m_encoding = encoding;
            file.adopt(text);
            return file;
        });
    });
}

void SourceFile::adopt(const QString& whole) {
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    m_bytes = encodeSource(whole, m_encoding);
    m_text = whole;
    m_hasByteOrderMark = m_text.startsWith(leadingMark);
    m_text.remove(0, m_hasByteOrderMark ? 1 : 0);
    m_lineEnds.clear();
    for (const QRegularExpressionMatch& match : lineEnd.globalMatch(m_text))
        m_lineEnds << match.captured();
    m_text = m_text.split(lineEnd).join('\n');
}

bool SourceFile::hasChangedOnDisk() const {
    return readWholeFile(m_path, longestEditedSource).value_or(m_bytes) != m_bytes;
}

/// A new line gets the end of the file's first.
QString SourceFile::withLineEnds(const QString& text) const {
    const QStringList lines = text.split('\n');
    const std::vector<qsizetype> traced = traceLines(m_text.split('\n'), lines);
    QStringList ends(lines.size(), m_lineEnds.value(0, "\n"));
    for (qsizetype old = 0; old < m_lineEnds.size(); ++old)
        ends[traced[static_cast<std::size_t>(old)]] = m_lineEnds[old];
    ends.back().clear();
    QString whole = m_hasByteOrderMark ? QString(leadingMark) : QString();
    for (qsizetype index = 0; index < lines.size(); ++index)
        whole += lines[index] + ends[index];
    return whole;
}

Result<void> SourceFile::write(const QString& text) {
    const QString wanted = withLineEnds(text);
    const QByteArray bytes = encodeSource(wanted, m_encoding);
    const QString kept =
        QStringDecoder(m_encoding.toLatin1().constData(), QStringDecoder::Flag::ConvertInitialBom)(bytes);
    if (const auto lost = std::ranges::mismatch(wanted, kept).in1; lost != wanted.end())
        return refusal(Text::tr("%1 is not saved: its encoding %2 has no “%3”.")
                           .arg(m_path, m_encoding, QString(lost, lost->isHighSurrogate() ? 2 : 1)));
    return replaceFile(m_path, bytes).map([&] { adopt(wanted); });
}

// A line that occurs once in each version is certain. Any other keeps its distance from the certain one above it,
// unless it lies in the run of lines that is equal up to the certain one below.
std::vector<qsizetype> traceLines(const QStringList& before, const QStringList& after) {
    constexpr qsizetype unknown = -1;
    const auto indexUnique = [](const QStringList& lines) {
        QHash<QString, qsizetype> places;
        for (qsizetype index = 0; index < lines.size(); ++index) {
            const QString line = lines[index].trimmed();
            places.insert(line, places.contains(line) ? qsizetype{unknown} : index);
        }
        return places;
    };
    const auto oldPlaces = indexUnique(before);
    const auto newPlaces = indexUnique(after);
    QList<qsizetype> traced(before.size(), unknown);
    qsizetype below = after.size();
    for (qsizetype old = before.size() - 1; old >= 0; --old) {
        const QString line = before[old].trimmed();
        traced[old] = oldPlaces[line] == old ? newPlaces.value(line, unknown) : unknown;
        if (traced[old] == unknown && below > 0 && after[below - 1].trimmed() == line)
            traced[old] = below - 1;
        below = traced[old];
    }
    for (qsizetype old = 0; old < before.size(); ++old)
        if (traced[old] == unknown)
            traced[old] = std::min(old == 0 ? 0 : traced[old - 1] + 1, std::max<qsizetype>(after.size() - 1, 0));
    return {traced.begin(), traced.end()};
}

} // namespace jvmscope
