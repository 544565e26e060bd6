#include "diagrams/Theme.h"

#include "model/snapshot/Snapshot.h"

#include <QFontMetricsF>
#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace jvmscope {
namespace {

QFont themeFont(QFont::StyleHint kind, int pixels, QFont::Weight weight = QFont::Normal) {
    // Without the second, Chinese would get the Japanese forms of its characters.
    QFont font(QStringList{kind == QFont::Monospace ? "JetBrains Mono" : "Inter", "Noto Sans CJK SC"});
    // Ligatures would turn != and -> into signs that are not in the source.
    font.setStyleHint(kind, kind == QFont::Monospace ? QFont::PreferNoShaping : QFont::PreferDefault);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting); // Widths then hold at every scale and in every format.
    return font;
}

Theme shownTheme = Theme::Light;

struct LumaStop {
    float from;
    float to;
};

/// Along straight lines between the stops, which run from 0 to 1.
float mapLuma(float luma, std::span<const LumaStop> stops) {
    const auto above = std::ranges::lower_bound(stops.begin() + 1, stops.end() - 1, luma, {}, &LumaStop::from);
    const LumaStop& below = *(above - 1);
    return std::lerp(below.to, above->to, (luma - below.from) / (above->from - below.from));
}

float lumaOf(const QColor& colour) {
    return 0.299F * colour.redF() + 0.587F * colour.greenF() + 0.114F * colour.blueF();
}

/// `vividness` scales each channel's distance from grey.
QColor withLuma(const QColor& colour, float luma, float vividness) {
    const auto move = [&](float channel) {
        return std::clamp(luma + (channel - lumaOf(colour)) * vividness, 0.F, 1.F);
    };
    return QColor::fromRgbF(move(colour.redF()), move(colour.greenF()), move(colour.blueF()), colour.alphaF());
}

QColor darkFormOf(const QColor& colour) {
    static constexpr std::array<LumaStop, 6> stops{
        {{0, 1}, {0.13F, 0.92F}, {0.42F, 0.66F}, {0.73F, 0.4F}, {0.9F, 0.23F}, {1, 0.115F}}};
    const float luma = mapLuma(lumaOf(colour), stops);
    // A strong colour stands for a class or marks something, so it stays bright.
    const bool strong = colour.hsvSaturationF() * colour.valueF() > 0.45F;
    return strong ? withLuma(colour, std::clamp(luma, 0.58F, 0.7F), 0.8F) : withLuma(colour, luma, 1);
}

QColor printFormOf(const QColor& colour) {
    static constexpr std::array<LumaStop, 5> stops{{{0, 0}, {0.15F, 0}, {0.45F, 0.22F}, {0.88F, 0.85F}, {1, 1}}};
    return withLuma(colour, mapLuma(lumaOf(colour), stops), 0);
}

} // namespace

QColor theme::classColour(const Snapshot& snapshot, const QString& className) {
    // Okabe and Ito's colours, which colour-blind readers can tell apart, with a violet and darker ones added.
    static constexpr std::array<QRgb, classColourCount> palette{0x0072b2, 0xd55e00, 0x6f4bb8, 0x009e73, 0xe69f00,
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

QColor theme::adapt(const QColor& colour, Theme theme) {
    if (theme == Theme::Light || !colour.isValid())
        return colour;
    return theme == Theme::Dark ? darkFormOf(colour) : printFormOf(colour);
}

Theme theme::shown() {
    return shownTheme;
}

void theme::show(Theme theme) {
    shownTheme = theme;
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

// Shaping a text is most of what a picture costs, and a step leaves most texts as they were.
qreal widthOf(const QString& text, Face face) {
    constexpr qsizetype mostRemembered = 20'000;
    thread_local QHash<std::pair<QString, int>, qreal> widths;
    if (widths.size() > mostRemembered)
        widths.clear();
    qreal& width = widths[{text, raw(face)}];
    if (width == 0)
        width = QFontMetricsF(fontOf(face)).horizontalAdvance(text);
    return width;
}

} // namespace jvmscope
