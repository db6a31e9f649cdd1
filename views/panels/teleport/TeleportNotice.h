#pragma once

#include "views/workbench/look/Theme.h"

#include <QLabel>

namespace ps::panels {

/// A sentence on a band in its tone.
class TeleportNotice : public QLabel {
public:
    TeleportNotice();

    /// It is hidden while there is no text.
    void tell(const QString& text, workbench::Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    workbench::Tone m_tone = workbench::Tone::Plain;
};

} // namespace ps::panels
