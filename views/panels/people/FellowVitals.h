#pragma once

#include "core/net/messages/Fellowship.h"

#include <QWidget>

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// The other fellows' health, stamina and mana, over the picture. A click selects one who is near.
class FellowVitals : public QWidget {
public:
    explicit FellowVitals(workbench::Workbench& bench);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void follow();
    int rowHeight() const;

    workbench::Workbench& m_bench;
    std::vector<net::Fellow> m_fellows;
    ObjectId m_leader;
};

} // namespace ps::panels
