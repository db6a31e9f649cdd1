#pragma once

#include "views/panels/moment/HeldMap.h"

#include <QStringList>

namespace ps::session {
class Session;
}

namespace ps::control {
struct ScenarioRun;
}

namespace ps::panels {

/// What has just been done to the client, in words and maps. It shows nothing that the state does not hold.
struct Moment {
    struct Side {
        QString title;
        workbench::Tone tone = workbench::Tone::Plain;
        HeldMap map;
        QStringList lines;
    };

    QString headline;
    workbench::Tone tone = workbench::Tone::Pending;
    QString text;
    std::vector<Side> sides;
    bool byStage = true; ///< Whether the steps to take from here are stages, or events.
};

/// Of the state on show: a teleport's stage, a build of the player's landblock, or a player whose cell is not loaded.
std::optional<Moment> momentOnShow(const session::Session& session);

/// A scenario's right run beside its wrong one, on maps of one scale.
Moment contrastOf(const QString& title, const control::ScenarioRun& right, const control::ScenarioRun& wrong);

} // namespace ps::panels
