#pragma once

#include "views/workbench/Panel.h"

namespace ps::panels {

struct Extensions;
class Plot;

/// What each of the latest frames cost. It takes no samples while it is hidden.
class PerformancePanel : public workbench::Panel {
public:
    explicit PerformancePanel(workbench::Workbench& bench);

    const Plot& times() const { return *m_times; }
    const Plot& drawCalls() const { return *m_drawCalls; }
    const Plot& queues() const { return *m_queues; }
    const Plot& memory() const { return *m_memory; }

protected:
    void refresh() override;

private:
    std::array<Plot*, 4> plots() const { return {m_times, m_drawCalls, m_queues, m_memory}; }
    void sampleFrame();

    Plot* m_times;
    Plot* m_drawCalls;
    Plot* m_queues;
    Plot* m_memory;
    QLabel* m_picture;
};

void addPerformance(Extensions& extensions);

} // namespace ps::panels
