#include "model/Arrangement.h"

#include "model/Text.h"

#include <QRegularExpression>

namespace jvmscope {
namespace {

class ArrangementParser {
public:
    explicit ArrangementParser(const QString& text) {
        static const QRegularExpression token(R"([\w-]+|\S)");
        for (const QRegularExpressionMatch& match : token.globalMatch(text))
            m_tokens << match.captured();
    }

    std::optional<Arrangement> parse() {
        Arrangement whole = rows();
        return m_isValid && m_tokens.isEmpty() ? std::optional(std::move(whole)) : std::nullopt;
    }

private:
    bool take(const char* token) {
        const bool found = m_tokens.value(0) == QLatin1String(token);
        if (found)
            m_tokens.removeFirst();
        return found;
    }

    QString takeWord() { return m_tokens.isEmpty() ? QString() : m_tokens.takeFirst(); }

    Arrangement rows() {
        Arrangement all;
        do
            all.parts.push_back(columns());
        while (take("/"));
        return all;
    }

    Arrangement columns() {
        Arrangement row;
        do
            row.parts.push_back(item());
        while (take("|"));
        if (row.parts.size() == 1)
            row.weight = row.parts.front().weight;
        return row;
    }

    Arrangement item() {
        constexpr int largestShare = 100'000;
        Arrangement part;
        if (take("(")) {
            part = rows();
            m_isValid &= take(")");
        } else {
            part.panel = takeWord();
            m_isValid &= !part.panel.isEmpty() && part.panel.front().isLetter();
        }
        part.weight = take("*") ? takeWord().toInt() : 1;
        m_isValid &= part.weight > 0 && part.weight <= largestShare;
        return part;
    }

    QStringList m_tokens;
    bool m_isValid = true;
};

QString notationOfPart(const Arrangement& part, bool isStacked) {
    if (part.parts.empty())
        return part.panel;
    if (part.parts.size() == 1)
        return notationOfPart(part.parts.front(), !isStacked);
    QStringList pieces;
    for (const Arrangement& each : part.parts)
        pieces << notationOfPart(each, !isStacked) + '*' + digits(each.weight);
    return '(' + pieces.join(isStacked ? " / " : " | ") + ')';
}

} // namespace

Result<Arrangement> parseArrangement(const QString& text) {
    constexpr qsizetype longest = 1000; // This also bounds the nesting.
    const auto arrangement = text.size() > longest ? std::nullopt : ArrangementParser(text).parse();
    if (!arrangement)
        return refusal(Text::tr("“%1” is not a layout such as (code*2 / console) | methods").arg(text.left(80)));
    if (panelsOf(*arrangement).replaceInStrings("source", "code").removeDuplicates() > 0)
        return refusal(Text::tr("the layout “%1” names a panel twice").arg(text));
    return *arrangement;
}

QString notationOf(const Arrangement& arrangement) {
    return notationOfPart(arrangement, true);
}

QStringList panelsOf(const Arrangement& arrangement) {
    if (arrangement.parts.empty())
        return {arrangement.panel};
    QStringList panels;
    for (const Arrangement& part : arrangement.parts)
        panels << panelsOf(part);
    return panels;
}

} // namespace jvmscope
