#include "views/panels/manual/ManualView.h"

#include "views/workbench/look/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace ps::panels {
namespace {

constexpr int pageMargin = 24;

/// A selection of each run of text in one format. They stay good while formats are changed.
std::vector<QTextCursor> runsOfText(QTextDocument& document) {
    std::vector<QTextCursor> runs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            QTextCursor& run = runs.emplace_back(&document);
            run.setPosition(part.fragment().position());
            run.setPosition(part.fragment().position() + part.fragment().length(), QTextCursor::KeepAnchor);
        }
    }
    return runs;
}

bool isCodeBlock(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void styleManualBlock(const QTextBlock& block, const QPalette& colours) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() == 0 ? 0 : 22);
        format.setBottomMargin(8);
    } else if (isCodeBlock(block)) {
        format.setBackground(colours.window());
        format.setNonBreakableLines(false);
        format.setTopMargin(isCodeBlock(block.previous()) ? 0 : 8);
        format.setBottomMargin(isCodeBlock(block.next()) ? 0 : 8);
    } else if (!cursor.currentTable()) {
        format.setTopMargin(block.textList() ? 3 : 10);
        format.setBottomMargin(block.textList() ? 3 : 10);
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    }
    cursor.setBlockFormat(format);
}

void styleManualTable(QTextTable& table, const QPalette& colours) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setBottomMargin(8);
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat edge = cell.format().toTableCellFormat();
            edge.setBottomBorder(1);
            edge.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            edge.setBottomBorderBrush(colours.mid());
            edge.setRightPadding(14);
            cell.setFormat(edge);
        }
    }
}

void styleManualPage(QTextDocument& document) {
    const QPalette colours = QApplication::palette();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        styleManualBlock(block, colours);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleManualTable(*table, colours);
        }
    }
    const QFont fixed = workbench::fixedFont();
    for (QTextCursor& run : runsOfText(document)) {
        QTextCharFormat format = run.charFormat();
        if (format.fontFixedPitch() || isCodeBlock(run.block()) ||
            format.fontFamilies().toStringList() == fixed.families()) {
            format.setFontFamilies(fixed.families());
            format.setFontPointSize(document.defaultFont().pointSizeF() * 0.95);
        }
        if (format.isAnchor()) {
            format.setForeground(colours.link());
        }
        run.setCharFormat(format);
    }
}

} // namespace

ManualView::ManualView() {
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // or fitting the pictures could change the width again
}

void ManualView::showPage(const ManualPage& page) {
    m_page = page;
    QFont reading = QApplication::font();
    reading.setPointSizeF(reading.pointSizeF() * 1.1);
    document()->setLayoutEnabled(false); // or each cell of a table lays the page out again
    document()->setDefaultFont(reading);
    setMarkdown(m_page.markdown);
    document()->setDocumentMargin(pageMargin);
    styleManualPage(*document());
    fitPictures();
    document()->setLayoutEnabled(true);
    document()->documentLayout()->blockBoundingRect(document()->lastBlock()); // so that it can be scrolled at once
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(0);
}

bool ManualView::scrollToHeading(const QString& anchor) {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && headingAnchor(block.text()) == anchor) {
            const qreal top = document()->documentLayout()->blockBoundingRect(block).top();
            verticalScrollBar()->setValue(qRound(top) - pageMargin / 2);
            return true;
        }
    }
    return false;
}

/// Each is scaled here, since a document scales its pictures without smoothing.
void ManualView::fitPictures() {
    const int room = std::max(64, viewport()->width() - 2 * pageMargin - 4);
    for (QTextCursor& run : runsOfText(*document())) {
        QTextImageFormat format = run.charFormat().toImageFormat();
        const QImage whole =
            format.isValid() ? QImage(':' + m_page.address.resolved(QUrl(format.name())).path()) : QImage();
        if (whole.isNull()) {
            continue;
        }
        const int across = std::min(room, whole.width());
        QImage fitted = whole.scaledToWidth(qRound(across * devicePixelRatio()), Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(devicePixelRatio());
        document()->addResource(QTextDocument::ImageResource, QUrl(format.name()), fitted);
        format.setWidth(across);
        format.setHeight(fitted.deviceIndependentSize().height());
        run.setCharFormat(format);
    }
}

void ManualView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        fitPictures();
    }
}

void ManualView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_page.markdown.isEmpty()) {
        const int scrolled = verticalScrollBar()->value();
        showPage(m_page);
        verticalScrollBar()->setValue(scrolled);
    }
}

} // namespace ps::panels
