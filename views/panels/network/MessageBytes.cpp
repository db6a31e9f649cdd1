#include "views/panels/network/MessageBytes.h"

#include "core/base/QtText.h"
#include "views/workbench/look/Theme.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace ps::panels {
namespace {

// Widths, in letters.
constexpr double hexOffsetWidth = 6;
constexpr double hexByteWidth = 2.7;

} // namespace

MessageBytes::MessageBytes(std::function<void(std::size_t)> clicked) : m_clicked(std::move(clicked)) {
    const QFontMetricsF metrics(workbench::fixedFont());
    m_letter = {metrics.horizontalAdvance('0'), std::ceil(metrics.height()) + 2};
    setFrameShape(QFrame::NoFrame);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(addAction("Copy as Hex"), &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setText(qformat("{:02x}", fmt::join(m_bytes, ""))); });
}

void MessageBytes::setBytes(Bytes bytes) {
    m_bytes = std::move(bytes);
    m_highlighted = {};
    fitScrollBar();
    verticalScrollBar()->setValue(0);
    viewport()->update();
}

void MessageBytes::highlight(const Run& run) {
    m_highlighted = run;
    const int line = static_cast<int>(run.offset / bytesPerLine());
    const int top = verticalScrollBar()->value();
    if (run.size != 0 && (line < top || line >= top + linesInView())) {
        verticalScrollBar()->setValue(line - 1);
    }
    viewport()->update();
}

/// Goes by the whole width, so that a scroll bar coming or going changes nothing.
int MessageBytes::bytesPerLine() const {
    const double letters = (width() - verticalScrollBar()->sizeHint().width()) / m_letter.width() - hexOffsetWidth - 1;
    const double fitting = letters / (hexByteWidth + 1);
    if (fitting >= 16) {
        return 16;
    }
    return fitting >= 8 ? 8 : 4;
}

int MessageBytes::linesInView() const {
    return std::max(1, static_cast<int>(viewport()->height() / m_letter.height()));
}

QRectF MessageBytes::box(std::size_t byte, double column, double width) const {
    const int line = static_cast<int>(byte / bytesPerLine()) - verticalScrollBar()->value();
    return {column * m_letter.width(), line * m_letter.height(), width * m_letter.width(), m_letter.height()};
}

QRectF MessageBytes::hexBox(std::size_t byte) const {
    return box(byte, hexOffsetWidth + hexByteWidth * static_cast<double>(byte % bytesPerLine()), hexByteWidth);
}

QRectF MessageBytes::textBox(std::size_t byte) const {
    const double firstColumn = hexOffsetWidth + hexByteWidth * bytesPerLine() + 1;
    return box(byte, firstColumn + static_cast<double>(byte % bytesPerLine()), 1);
}

MessageBytes::Run MessageBytes::runInView() const {
    const std::size_t perLine = bytesPerLine();
    const std::size_t first = std::min(m_bytes.size(), verticalScrollBar()->value() * perLine);
    return {first, std::min(m_bytes.size() - first, (linesInView() + 1) * perLine)};
}

void MessageBytes::fitScrollBar() {
    const int lines = (static_cast<int>(m_bytes.size()) + bytesPerLine() - 1) / bytesPerLine();
    verticalScrollBar()->setRange(0, std::max(0, lines - linesInView()));
    verticalScrollBar()->setPageStep(linesInView());
}

void MessageBytes::paintEvent(QPaintEvent* /*event*/) {
    using workbench::Tone;
    QPainter painter(viewport());
    painter.setFont(workbench::fixedFont());
    const QColor muted = workbench::colourOf(Tone::Muted);
    const QColor mark = workbench::blend(palette().color(QPalette::Base), workbench::colourOf(Tone::Link), 0.4F);
    const Run inView = runInView();
    for (std::size_t byte = inView.offset; inView.holds(byte); ++byte) {
        if (byte % bytesPerLine() == 0) {
            painter.setPen(muted);
            painter.drawText(box(byte, 0, hexOffsetWidth), Qt::AlignCenter, qformat("{:04X}", byte));
        }
        const std::uint8_t value = m_bytes[byte];
        const bool marked = m_highlighted.holds(byte);
        if (marked) {
            painter.fillRect(hexBox(byte), mark);
            painter.fillRect(textBox(byte), mark);
        }
        painter.setPen(value == 0 && !marked ? muted : palette().color(QPalette::Text));
        painter.drawText(hexBox(byte), Qt::AlignCenter, qformat("{:02X}", value));
        const bool printable = value >= ' ' && value <= '~';
        painter.drawText(textBox(byte), Qt::AlignCenter, printable ? QString(QChar(value)) : "·");
    }
}

void MessageBytes::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

void MessageBytes::mousePressEvent(QMouseEvent* event) {
    const Run inView = runInView();
    for (std::size_t byte = inView.offset; inView.holds(byte); ++byte) {
        if (hexBox(byte).contains(event->position()) || textBox(byte).contains(event->position())) {
            m_clicked(byte);
            return;
        }
    }
}

} // namespace ps::panels
