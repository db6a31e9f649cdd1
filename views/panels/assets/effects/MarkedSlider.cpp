#include "views/panels/assets/effects/MarkedSlider.h"

#include "views/workbench/look/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyleOptionSlider>

namespace ps::panels {

void MarkedSlider::setMarks(std::vector<int> marks) {
    m_marks = std::move(marks);
    m_marks.erase(std::unique(m_marks.begin(), m_marks.end()), m_marks.end());
    update();
}

void MarkedSlider::paintEvent(QPaintEvent* event) {
    QSlider::paintEvent(event);
    QPainter painter(this);
    const int handle = handleWidth();
    for (const int mark : m_marks) {
        const int x = QStyle::sliderPositionFromValue(minimum(), maximum(), mark, width() - handle) + handle / 2;
        painter.fillRect(x - 1, 0, 2, 4, workbench::colourOf(workbench::Tone::Special));
    }
}

void MarkedSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        const int handle = handleWidth();
        setValue(
            QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - handle / 2, width() - handle));
    }
    QSlider::mousePressEvent(event);
}

int MarkedSlider::handleWidth() const {
    QStyleOptionSlider option;
    initStyleOption(&option);
    return style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this).width();
}

} // namespace ps::panels
