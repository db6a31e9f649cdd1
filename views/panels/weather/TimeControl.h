#pragma once

#include <QWidget>

#include <optional>
#include <string_view>

class QLabel;
class QMenu;
class QPushButton;
class QSlider;
class QToolButton;

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// The date, then the Region's day groups to choose from.
void fillWeatherMenu(QMenu& menu, workbench::Workbench& bench);

/// The toolbar's weather, clock and date, and whether they are the server's.
class TimeControl : public QWidget {
public:
    /// `follow` ends the overrides. `extras` close the weather's menu.
    TimeControl(workbench::Workbench& bench, QAction& follow, const QList<QAction*>& extras);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// All that the widgets depend on. Most ticks change none of it.
    struct Shown {
        int minutes = 0;
        bool night = false;
        std::size_t dayGroup = 0;
        std::optional<std::pair<std::uint32_t, std::uint32_t>> date;
        bool overridden = false;
        std::string_view fog;

        bool operator==(const Shown&) const = default;
    };

    void refresh();
    void showSource(bool hasClock, bool overridden);

    workbench::Workbench& m_bench;
    QAction& m_follow;
    QToolButton* m_weather;
    QSlider* m_slider;
    QLabel* m_clock;
    QLabel* m_source;
    QPushButton* m_release;
    std::optional<Shown> m_shown;
};

} // namespace ps::panels
