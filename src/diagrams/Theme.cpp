#include "diagrams/Theme.h"

#include "model/snapshot/Snapshot.h"

#include <QFontMetricsF>
#include <array>

namespace jvmscope {
namespace {

QFont themeFont(QFont::StyleHint kind, int pixels, QFont::Weight weight = QFont::Normal) {
    QFont font(kind == QFont::Monospace ? "JetBrains Mono" : "Inter");
    // Ligatures would turn != and -> into signs that are not in the source.
    font.setStyleHint(kind, kind == QFont::Monospace ? QFont::PreferNoShaping : QFont::PreferDefault);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting); // Widths then hold at every scale and in every format.
    return font;
}

} // namespace

QColor theme::classColour(const Snapshot& snapshot, const QString& className) {
    // Okabe and Ito's colours, which colour-blind readers can tell apart, with a violet and darker ones added.
    static constexpr std::array<QRgb, 9> palette{0x0072b2, 0xd55e00, 0x6f4bb8, 0x009e73, 0xe69f00,
                                                 0x56b4e9, 0x8a8a1e, 0x882255, 0x8c5a3c};
    constexpr QRgb arrays = 0xcc79a7;
    if (className.endsWith("[]"))
        return arrays;
    const auto found = snapshot.colours.constFind(className);
    return found == snapshot.colours.cend() ? library
                                            : QColor(palette[static_cast<std::size_t>(*found) % palette.size()]);
}

QColor theme::phaseColour(Phase phase) {
    static constexpr std::array<QRgb, 5> colours{0xc6d6f6, 0xf8dfa4, 0xcde8d4, 0x626b7b, 0xd9cbf1};
    return colours.at(raw(phase));
}

QColor theme::tint(const QColor& colour, float strength) {
    const auto mix = [strength](float channel) { return 1 - (1 - channel) * strength; };
    return QColor::fromRgbF(mix(colour.redF()), mix(colour.greenF()), mix(colour.blueF()));
}

QColor theme::shade(const QColor& colour) {
    return qGray(colour.rgb()) > 135 ? colour.darker(140) : colour;
}

const QFont& fontOf(Face face) {
    static const std::array fonts{themeFont(QFont::SansSerif, 14),
                                  themeFont(QFont::SansSerif, 13, QFont::Bold),
                                  themeFont(QFont::SansSerif, 16, QFont::Bold),
                                  themeFont(QFont::SansSerif, 12),
                                  themeFont(QFont::SansSerif, 12, QFont::Bold),
                                  themeFont(QFont::Monospace, 13),
                                  themeFont(QFont::Monospace, 12),
                                  themeFont(QFont::SansSerif, 10)};
    return fonts.at(raw(face));
}

qreal widthOf(const QString& text, Face face) {
    return QFontMetricsF(fontOf(face)).horizontalAdvance(text);
}

} // namespace jvmscope
