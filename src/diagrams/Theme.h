#pragma once

#include "base/Event.h"

#include <QColor>
#include <QFont>

namespace jvmscope {

struct Snapshot;

enum class Theme : std::uint8_t { Light, Dark, Print };

/// Pictures and style sheets name only the light theme's colours. `adapt` turns them into another's when they are
/// drawn.
namespace theme {

inline constexpr QColor paper{0xff, 0xff, 0xff};
inline constexpr QColor ink{0x1b, 0x22, 0x30};
inline constexpr QColor muted{0x62, 0x6b, 0x7b};
inline constexpr QColor faint{0xb4, 0xbb, 0xc7};
inline constexpr QColor rule{0xdf, 0xe3, 0xea};
inline constexpr QColor wash{0xf8, 0xf9, 0xfb};
inline constexpr QColor accent{0x25, 0x63, 0xeb};
inline constexpr QColor selection{0xe6, 0xee, 0xfd};
inline constexpr QColor current{0xff, 0xf3, 0xc9};
inline constexpr QColor danger{0xc0, 0x27, 0x2d};
inline constexpr QColor library{0x8a, 0x93, 0xa3};
inline constexpr QColor keyword{0x6d, 0x28, 0xd9};
inline constexpr QColor literal{0x04, 0x78, 0x57};

inline constexpr int classColourCount = 9; ///< After so many classes, the colours repeat.

/// The same in every picture. The JDK's classes are grey.
QColor classColour(const Snapshot& snapshot, const QString& className);
QColor phaseColour(Phase phase);
/// A pale form of a colour, to write on.
QColor tint(const QColor& colour, float strength = 0.16F);
/// A form of a colour dark enough to write with.
QColor shade(const QColor& colour);

/// Dark keeps the hue and mirrors the lightness. Print is black and greys.
QColor adapt(const QColor& colour, Theme theme);
/// The window's theme. Only for the GUI thread.
Theme shown();
void show(Theme theme);

} // namespace theme

enum class Face : std::uint8_t { Body, Strong, Title, Small, SmallStrong, Code, SmallCode, Tiny };

const QFont& fontOf(Face face);
qreal widthOf(const QString& text, Face face);

} // namespace jvmscope
