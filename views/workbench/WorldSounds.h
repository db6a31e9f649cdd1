#pragma once

#include "core/effects/PlacedSound.h"

#include <QObject>

namespace ps::workbench {

class Workbench;

/// Between what makes sounds in the world and what plays them.
class WorldSounds : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

signals:
    /// Once, as the moment on show passes it going forward. A seek or a step back passes none.
    void made(const ps::effects::PlacedSound& sound);
};

/// The one of a window, made at the first call and owned by `bench`.
WorldSounds& worldSoundsOf(Workbench& bench);

} // namespace ps::workbench
