#pragma once

#include <QSlider>

#include <vector>

namespace ps::panels {

/// A scrubber with a tick at each of some values. A press anywhere on it goes there.
class MarkedSlider : public QSlider {
public:
    MarkedSlider() : QSlider(Qt::Horizontal) { setMinimumHeight(22); }

    void setMarks(std::vector<int> marks);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int handleWidth() const;

    std::vector<int> m_marks;
};

} // namespace ps::panels
