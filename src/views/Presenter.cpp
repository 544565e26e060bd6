#include "views/Presenter.h"

#include "diagrams/Theme.h"
#include "model/Language.h"
#include "views/Panel.h"
#include "views/ProblemDialog.h"
#include "views/Style.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>
#include <QSplitter>
#include <QStyle>
#include <QSyntaxHighlighter>

namespace jvmscope {
namespace {

QSettings presentationSettings() {
    return QSettings("jvmscope", "jvmscope");
}

bool holdsFocus(const Panel* panel) {
    return panel->isAncestorOf(panel->window()->focusWidget());
}

/// Only those in sight.
template <typename Widget>
QList<Widget*> inReadingOrder(const QWidget& parent) {
    QList<Widget*> widgets = parent.findChildren<Widget*>();
    widgets.removeIf([](const Widget* widget) { return !widget->isVisible(); });
    std::ranges::sort(widgets, {}, [&parent](const Widget* widget) {
        const QPoint corner = widget->mapTo(&parent, QPoint());
        return std::pair(corner.y(), corner.x());
    });
    return widgets;
}

/// In each splitter that it lies in, at the cost of the others there.
void scaleShareOf(QWidget* part, double factor) {
    for (; part; part = part->parentWidget()) {
        if (auto* splitter = qobject_cast<QSplitter*>(part->parentWidget())) {
            QList<int> sizes = splitter->sizes();
            int& own = sizes[splitter->indexOf(part)];
            own = qRound(own * factor);
            splitter->setSizes(sizes);
        }
    }
}

} // namespace

void restorePresentation(const QString& language) {
    const QString saved = presentationSettings().value("language").toString();
    installLanguage(language.isEmpty() && isLanguage(saved) ? saved : language);
    theme::show(presentationSettings().value("dark").toBool() ? Theme::Dark : Theme::Light);
}

Presenter::Presenter(QWidget& window, QMenu& menu) : QObject(&window), m_window(window) {
    menu.addAction(tr("&Normal text size"), QKeySequence("Ctrl+0"), this, &Presenter::zoomResetRequested);
    menu.addSeparator();
    addPanelActions(menu);
    menu.addSeparator();
    addThemeAction(menu);
    addLanguageMenu(menu);
    connect(qApp, &QApplication::focusChanged, this, &Presenter::outlineFocus);
}

void Presenter::addPanelActions(QMenu& menu) {
    const auto press = [this](const char* button) {
        Panel* panel = currentPanel();
        auto* found = panel ? panel->findChild<QAbstractButton*>(button) : nullptr;
        if (!found || found->isHidden())
            return;
        QWidget* focus = holdsFocus(panel) ? m_window.focusWidget() : nullptr;
        found->click();
        if (focus) // A panel loses it when it is given another place.
            focus->setFocus();
    };
    menu.addAction(tr("Ne&xt panel"), QKeySequence("Ctrl+Tab"), this, [this] { focusPanel(1); });
    menu.addAction(tr("&Previous panel"), QKeySequence("Ctrl+Shift+Tab"), this, [this] { focusPanel(-1); });
    menu.addAction(tr("&Maximize or restore the panel"), QKeySequence("Shift+F11"), this,
                   [press] { press("maximizeButton"); });
    constexpr double growth = 1.2;
    menu.addAction(tr("Enlarge the panel"), QKeySequence("Ctrl+]"), this,
                   [this] { scaleShareOf(currentPanel(), growth); });
    menu.addAction(tr("Shrink the panel"), QKeySequence("Ctrl+["), this,
                   [this] { scaleShareOf(currentPanel(), 1 / growth); });
    menu.addAction(tr("&Export the panel…"), QKeySequence("Ctrl+Shift+E"), this, [press] { press("exportButton"); });
}

void Presenter::addThemeAction(QMenu& menu) {
    QAction* dark = menu.addAction(tr("&Dark theme"), QKeySequence("Ctrl+Shift+D"), this, [this](bool chosen) {
        theme::show(chosen ? Theme::Dark : Theme::Light);
        presentationSettings().setValue("dark", chosen);
        installStyle();
        for (QSyntaxHighlighter* highlighter : m_window.findChildren<QSyntaxHighlighter*>())
            highlighter->rehighlight();
        emit themeChanged();
    });
    dark->setCheckable(true);
    dark->setChecked(theme::shown() == Theme::Dark);
}

// Whoever needs this menu cannot read the language that is shown, so its words are not translated.
void Presenter::addLanguageMenu(QMenu& menu) {
    struct Choice {
        const char* name;
        const char* title;
        const char* notice;
    };
    QMenu* languages = menu.addMenu("&Language / 语言");
    auto* group = new QActionGroup(this);
    for (const Choice& choice : {Choice{"en", "English", "jvmscope will be in English from its next start."},
                                 Choice{"zh_CN", "简体中文", "下次启动 jvmscope 时将使用简体中文。"}}) {
        QAction* action = languages->addAction(choice.title, this, [this, choice] {
            presentationSettings().setValue("language", choice.name);
            if (currentLanguage() != choice.name)
                (new ProblemDialog(choice.notice, &m_window))->open();
        });
        group->addAction(action)->setCheckable(true);
        action->setChecked(currentLanguage() == choice.name);
    }
}

Panel* Presenter::currentPanel() const {
    const QList<Panel*> panels = inReadingOrder<Panel>(m_window);
    const auto found = std::ranges::find_if(panels, holdsFocus);
    return found == panels.end() ? panels.value(0) : *found;
}

void Presenter::focusPanel(qsizetype distance) {
    const QList<Panel*> panels = inReadingOrder<Panel>(m_window);
    const Panel* current = currentPanel();
    if (!current)
        return;
    const qsizetype index = holdsFocus(current) ? panels.indexOf(current) + distance + panels.size() : 0;
    const auto contents = inReadingOrder<QAbstractScrollArea>(*panels[index % panels.size()]);
    m_window.setAttribute(Qt::WA_KeyboardFocusChange);
    if (!contents.isEmpty())
        contents.front()->setFocus(Qt::TabFocusReason);
}

/// Only once the keys have moved the focus, so that a mouse user's panels all look alike.
void Presenter::outlineFocus() {
    if (!m_window.testAttribute(Qt::WA_KeyboardFocusChange))
        return;
    for (Panel* panel : m_window.findChildren<Panel*>()) {
        if (panel->property("focused").toBool() == holdsFocus(panel))
            continue;
        panel->setProperty("focused", holdsFocus(panel));
        panel->style()->polish(panel);
        panel->update();
    }
}

} // namespace jvmscope
