#include "views/panels/weather/TimeControl.h"

#include "core/base/QtText.h"
#include "core/dat/records/Region.h"
#include "core/world/Assets.h"
#include "views/panels/weather/WeatherLayer.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Labels.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

namespace ps::panels {
namespace {

constexpr int minutesInDay = 24 * 60;

/// A name from the data, made fit for a button or a menu.
QString shortLabelOf(const std::string& name) {
    return qstr(name).simplified().left(16).replace('&', "&&");
}

workbench::IconShape weatherIcon(const dat::DayGroup* group, bool night) {
    constexpr workbench::IconShape moon{"M 11 4 Q 4 5 4 12 5 20 12 20 18 20 20 14 9 16 11 4 Z"};
    constexpr workbench::IconShape rain{"M 7 14 Q 3 14 3 11 3 8 7 8 8 4 12 4 16 4 17 8 21 8 21 11 21 14 17 14 Z "
                                        "M 8 17 L 7 21 M 12.5 17 L 11.5 21 M 17 17 L 16 21"};
    if (group != nullptr && world::isRainy(*group)) {
        return rain;
    }
    return night ? moon : workbench::icons::sun;
}

} // namespace

void fillWeatherMenu(QMenu& menu, workbench::Workbench& bench) {
    constexpr std::size_t mostListed = 100;
    if (!bench.data().assets) {
        return;
    }
    const dat::Region& region = bench.data().assets->region();
    workbench::ViewState& view = bench.view();
    const auto add = [&](const QString& text, std::optional<std::size_t> index) {
        QAction* const action = menu.addAction(text, &view, [&view, index] { view.setDayGroup(index); });
        auto* const radio = new QActionGroup(action); // only for its round mark, since the menu is filled anew
        radio->addAction(action)->setCheckable(true);
        action->setChecked(view.dayGroup() == index);
    };
    const std::optional<world::GameDate> date = conditionsOnShow(bench).date;
    const dat::DayGroup* const due = date ? world::findDayGroup(region, world::dayGroupOn(region, *date)) : nullptr;
    add(due != nullptr ? "By the Server's Date: " + shortLabelOf(due->name) : "By the Server's Date", std::nullopt);
    menu.addSeparator();
    for (std::size_t index = 0; index < mostListed; ++index) {
        if (const dat::DayGroup* const group = world::findDayGroup(region, index)) {
            add(qformat("{}\t{}", shortLabelOf(group->name), index), index); // many share a name
        }
    }
}

TimeControl::TimeControl(workbench::Workbench& bench, QAction& follow, const QList<QAction*>& extras)
    : m_bench(bench),
      m_follow(follow),
      m_weather(new QToolButton),
      m_slider(new QSlider(Qt::Horizontal)),
      m_clock(workbench::plainLabel()),
      m_source(workbench::plainLabel({}, workbench::LabelStyle::Muted)),
      m_release(new QPushButton) {
    auto* const menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [&bench, menu, extras] {
        menu->clear();
        fillWeatherMenu(*menu, bench);
        menu->addSeparator();
        menu->addActions(extras);
    });
    m_weather->setObjectName("weather");
    m_weather->setMenu(menu);
    m_weather->setPopupMode(QToolButton::InstantPopup);
    m_weather->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_slider->setObjectName("timeOfDay");
    m_slider->setToolTip("Drag to override the time of day");
    m_slider->setAccessibleName("Time of day");
    m_slider->setRange(0, minutesInDay - 1);
    m_slider->setSingleStep(10);
    m_slider->setPageStep(60);
    m_slider->setFixedWidth(80);
    m_clock->setObjectName("gameClock");
    m_source->setObjectName("timeSource");
    m_release->setObjectName("followServer");
    m_release->setToolTip("You have overridden the time or the weather. Click to end that.");

    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* const widget :
         std::initializer_list<QWidget*>{m_weather, m_slider, workbench::heldSteady(m_clock), m_source, m_release}) {
        row->addWidget(widget);
        widget->setFocusPolicy(widget->focusPolicy() == Qt::NoFocus ? Qt::NoFocus : Qt::TabFocus);
    }
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    workbench::ViewState& view = bench.view();
    connect(m_slider, &QSlider::valueChanged, &view,
            [&view](int minutes) { view.setTimeOfDay(static_cast<float>(minutes) / minutesInDay); });
    connect(m_release, &QPushButton::clicked, &follow, &QAction::trigger);
    connect(&view, &workbench::ViewState::changed, this, &TimeControl::refresh);
    connect(&bench, &workbench::Workbench::stateChanged, this, &TimeControl::refresh);
    connect(&bench, &workbench::Workbench::sessionChanged, this, &TimeControl::refresh);
    connect(&bench, &workbench::Workbench::dataChanged, this, [this] { m_shown.reset(); });
    refresh();
}

void TimeControl::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TimeControl::refresh() {
    if (window()->isMinimized()) {
        return;
    }
    const presentation::Conditions now = conditionsOnShow(m_bench);
    const auto fog = m_bench.state() ? presentation::orderedFog(*m_bench.state(), 0) : std::nullopt;
    const Shown shown{.minutes = std::min(static_cast<int>(now.timeOfDay * minutesInDay + 0.01F), minutesInDay - 1),
                      .night = std::abs(now.timeOfDay - 0.5F) > 0.3F,
                      .dayGroup = now.dayGroup,
                      .date = now.date ? std::optional(std::pair(now.date->year, now.date->day)) : std::nullopt,
                      .overridden = now.overridden,
                      .fog = fog ? fog->name : std::string_view()};
    const std::optional<Shown> before = std::exchange(m_shown, shown);
    if (before == shown) {
        return;
    }
    static const dat::Region noRegion;
    const dat::Region& region = m_bench.data().assets ? m_bench.data().assets->region() : noRegion;
    const dat::DayGroup* const group = world::findDayGroup(region, now.dayGroup);
    const std::string weather = group != nullptr ? group->name : "No sky";
    if (!before || before->dayGroup != shown.dayGroup ||
        before->night != shown.night) { // or the window is laid out again
        m_weather->setIcon(workbench::iconOf(weatherIcon(group, shown.night)));
    }
    m_weather->setText(shortLabelOf(fog ? std::string(fog->name) : weather));
    m_weather->setToolTip(fog ? "The server has ordered this fog. Click to choose the weather behind it."
                              : "The weather. Click to choose another, or to turn rain off.");

    const QSignalBlocker blocker(m_slider);
    if (!m_slider->isSliderDown()) {
        m_slider->setValue(shown.minutes);
    }
    QString text = qformat("{:02}:{:02}", shown.minutes / 60, shown.minutes % 60);
    QString inFull = qstr(world::hourName(region.calendar, now.timeOfDay));
    if (now.date) {
        text += ", " + qstr(world::dayName(region.calendar, *now.date)).simplified().left(20);
        inFull += (inFull.isEmpty() ? "" : ", ") + qstr(world::dateName(region.calendar, *now.date));
    }
    m_clock->setText(text);
    m_clock->setToolTip(inFull.isEmpty() ? inFull : "<nobr>" + inFull.toHtmlEscaped() + "</nobr>");
    showSource(now.date.has_value(), now.overridden);
}

/// A plain word while nothing is overridden, and otherwise a button that ends that.
void TimeControl::showSource(bool hasClock, bool overridden) {
    m_follow.setEnabled(overridden);
    m_release->setText(hasClock ? "Follow Server" : "Reset Time");
    m_source->setText(hasClock ? "server's time" : "no server clock");
    m_source->setToolTip(hasClock ? "The time and the weather follow the server's clock."
                                  : "No server has told its clock, so the time stands still.");
    m_source->setVisible(!overridden);
    m_release->setVisible(overridden);
}

} // namespace ps::panels
