#include "diagrams/Canvas.h"
#include "diagrams/export/Formats.h"
#include "model/Text.h"

#include <QHash>

namespace jvmscope {
namespace {

// \jvmscopefit narrows a label that is wider in the document's font than in ours.
constexpr const char* tikzMacros = R"(\providecommand\jvmscopeunicode[1]{#1}%
\providecommand\jvmscopefit[2]{\sbox0{#2}\ifdim\wd0>#1\resizebox{#1}{\height}{\usebox0}\else\usebox0\fi}%
)";

constexpr const char* latexUnicodePreamble = R"(\usepackage{fontspec}
\newfontfamily\jvmscopefont{Noto Sans CJK SC}
\newcommand\jvmscopeunicode[1]{{\jvmscopefont #1}}
)";

constexpr const char* unicodeMacro = "\\jvmscopeunicode{";

/// Each works in every engine and font encoding, with no package.
QString texOfCharacter(QChar character) {
    static const QHash<QChar, QString> special{{'\\', "\\textbackslash{}"},
                                               {'^', "\\textasciicircum{}"},
                                               {'~', "\\textasciitilde{}"},
                                               {'<', "\\textless{}"},
                                               {'>', "\\textgreater{}"},
                                               {'|', "\\textbar{}"},
                                               {'"', "\\texttt{\\char34}"},
                                               {'\'', "\\textquotesingle{}"},
                                               {'`', "\\textasciigrave{}"},
                                               {'-', "-{}"},
                                               {',', ",{}"},
                                               {' ', "\\ "},
                                               {u'·', "$\\cdot$"},
                                               {u'…', "\\dots{}"},
                                               {u'’', "\\textquoteright{}"},
                                               {u'‘', "\\textquoteleft{}"},
                                               {u'“', "\\textquotedblleft{}"},
                                               {u'”', "\\textquotedblright{}"},
                                               {u'–', "\\textendash{}"},
                                               {u'—', "\\textemdash{}"},
                                               {u'§', "\\S{}"},
                                               {u'›', "$\\rangle$"},
                                               {u'‹', "$\\langle$"},
                                               {u'×', "$\\times$"},
                                               {u'−', "$-$"},
                                               {u'≥', "$\\geq$"},
                                               {u'≤', "$\\leq$"},
                                               {u'≠', "$\\neq$"},
                                               {u'✓', "$\\surd$"},
                                               {u'✗', "$\\times$"},
                                               {u'→', "$\\rightarrow$"},
                                               {u'←', "$\\leftarrow$"},
                                               {u'↑', "$\\uparrow$"},
                                               {u'↓', "$\\downarrow$"}};
    if (QStringView(u"#$%&_{}").contains(character))
        return QString('\\') + character;
    return special.value(character, character);
}

/// What is left beyond ASCII is marked, so that a document can choose a font for it.
QString texOf(const QString& text) {
    QString tex;
    bool marked = false;
    for (const QChar character : text) {
        const QString piece = texOfCharacter(character);
        const bool needsMark = piece.front().unicode() > 127;
        if (std::exchange(marked, needsMark) != needsMark)
            tex += needsMark ? unicodeMacro : "}";
        tex += piece;
    }
    return marked ? tex + '}' : tex;
}

QString texLength(qreal pixels) {
    return lengthText(pixels * 72 / Page::dotsPerInch) + "bp";
}

/// Coordinates are the page's pixels. Layers are multiplied out, since TikZ scales neither pens nor corners.
class TikzCanvas : public Canvas {
public:
    QString colours;
    QString commands;

    void beginLayer(const QPointF& corner, qreal scale) override {
        m_corner = corner;
        m_scale = scale;
    }

    void endLayer() override { beginLayer({}, 1); }

    void box(const QRectF& rect, qreal radius, const QColor& fill, const QPen& pen) override {
        QStringList options = paintOf(fill, pen);
        if (const qreal fitting = std::min({radius, rect.width() / 2, rect.height() / 2}); fitting > 0)
            options << "rounded corners=" + texLength(fitting * m_scale);
        commands +=
            "\\path[" + options.join(',') + "] " + at(rect.topLeft()) + " rectangle " + at(rect.bottomRight()) + ";\n";
    }

    void figure(const QPainterPath& path, const QColor& fill, const QPen& pen) override {
        commands += "\\path[" + paintOf(fill, pen).join(',') + ']';
        for (int index = 0; index < path.elementCount(); ++index) {
            const QPainterPath::Element element = path.elementAt(index);
            if (element.isCurveTo()) {
                commands += " .. controls " + at(element) + " and " + at(path.elementAt(index + 1)) + " .. " +
                            at(path.elementAt(index + 2));
                index += 2;
            } else {
                commands += (element.isLineTo() ? " -- " : "\n  ") + at(element);
            }
        }
        commands += ";\n";
    }

    void text(const QPointF& anchor, const QString& text, Face face, const QColor& colour,
              Qt::AlignmentFlag alignment) override {
        const QFont& font = fontOf(face);
        const QString size = texLength(font.pixelSize() * m_scale);
        const char* side = alignment == Qt::AlignLeft ? " west" : alignment == Qt::AlignRight ? " east" : "";
        const QString series = font.bold() ? "\\bfseries" : "";
        const QString family = font.styleHint() == QFont::Monospace ? "\\ttfamily" : "\\sffamily";
        commands += QString("\\node[anchor=base%1,text=%2,font=\\fontsize{%3}{%3}%4] at %5 {\\jvmscopefit{%6}{%7}};\n")
                        .arg(side, nameOf(colour), size, family + series, at(anchor),
                             texLength((widthOf(text, face) + 1) * m_scale), texOf(text));
    }

private:
    QString at(const QPointF& point) const {
        const QPointF placed = m_corner + point * m_scale;
        return '(' + lengthText(placed.x()) + ',' + lengthText(placed.y()) + ')';
    }

    QString nameOf(const QColor& colour) {
        const QString hex = colour.name().mid(1).toUpper();
        if (!colours.contains(hex))
            colours += QString("\\definecolor{jvm%1}{HTML}{%1}\n").arg(hex);
        return "jvm" + hex;
    }

    QStringList paintOf(const QColor& fill, const QPen& pen) {
        QStringList options;
        if (fill.isValid())
            options << "fill=" + nameOf(fill);
        if (fill.isValid() && fill.alpha() < 255)
            options << "fill opacity=" + lengthText(fill.alphaF());
        if (pen.style() == Qt::NoPen)
            return options;
        const qreal width = pen.widthF() * m_scale;
        options << "draw=" + nameOf(pen.color()) << "line width=" + texLength(width);
        QStringList dashes;
        for (const qreal dash : pen.dashPattern())
            dashes << (dashes.size() % 2 == 0 ? "on " : "off ") + texLength(dash * width);
        if (!dashes.isEmpty())
            options << "dash pattern=" + dashes.join(' ');
        return options;
    }

    QPointF m_corner;
    qreal m_scale = 1;
};

} // namespace

Result<QByteArray> tikzOf(const Page& page) {
    constexpr int longestSide = 16000; // TeX's numbers end at 16384.
    if (std::max(page.size.width(), page.size.height()) > longestSide)
        return refusal(Text::tr("This diagram is too large for TeX. Export it as SVG or PDF."));
    TikzCanvas canvas;
    page.draw(canvas);
    const QString opening = QString("\\begin{tikzpicture}[x=%1,y=-%1,inner sep=0,outer sep=0]\n"
                                    "\\useasboundingbox (0,0) rectangle (%2,%3);\n")
                                .arg(texLength(1), digits(page.size.width()), digits(page.size.height()));
    return QString(tikzMacros + opening + canvas.colours + canvas.commands + "\\end{tikzpicture}%\n").toUtf8();
}

Result<QByteArray> latexOf(const Page& page) {
    return tikzOf(page).map([&page](const QByteArray& picture) -> QByteArray {
        const bool needsUnicode = picture.contains(unicodeMacro);
        const QString preamble = QString("% !TeX program = %1\n\\documentclass{article}\n\\usepackage{fix-cm,tikz}\n"
                                         "\\usepackage[papersize={%2,%3},margin=0pt]{geometry}\n%4\\pagestyle{empty}\n")
                                     .arg(needsUnicode ? "xelatex" : "pdflatex", texLength(page.size.width()),
                                          texLength(page.size.height()), needsUnicode ? latexUnicodePreamble : "");
        return preamble.toUtf8() + "\\begin{document}\n\\noindent\n" + picture + "\\end{document}\n";
    });
}

} // namespace jvmscope
