#include "core/formats/map/Drawing.h"

#include "core/base/Contract.h"
#include "core/base/Error.h"
#include "core/base/Html.h"
#include "core/base/QtText.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QImage>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace ps::formats {
namespace {

constexpr std::string_view drawingFonts = "Liberation Sans,Arial,Helvetica,sans-serif";
constexpr float textHaloWidth = 3.5F;

/// In ems, and a little generous for those fonts.
float letterWidth(QChar letter) {
    if (QStringView(u" .,:;'!|()ijlftrI·").contains(letter)) {
        return 0.31F;
    }
    if (QStringView(u"mwMW@%…").contains(letter) || letter.unicode() >= 0x2E80) {
        return 0.95F;
    }
    return letter.isUpper() ? 0.72F : 0.56F;
}

Vec2 baselineOf(const Text& text) {
    return text.at + Vec2(0, 0.35F * text.size);
}

/// To a tenth of a pixel.
float svgNumber(float value) {
    return std::round(value * 10) / 10 + 0.0F;
}

std::string svgStyle(const Style& style) {
    return (style.fill ? fmt::format(R"(fill="#{:06x}")", *style.fill) : R"(fill="none")") +
           (style.stroke ? fmt::format(R"( stroke="#{:06x}" stroke-width="{}")", *style.stroke, svgNumber(style.width))
                         : "");
}

std::string svgElement(const Shape& shape) {
    std::string steps;
    for (const Path& path : shape.paths) {
        for (const Vec2& point : path) {
            steps += fmt::format("{}{} {}", &point == path.data() ? 'M' : ' ', svgNumber(point.x), svgNumber(point.y));
        }
        steps += shape.style.fill ? "Z" : "";
    }
    return fmt::format(R"(<path {} d="{}"/>)", svgStyle(shape.style), steps);
}

std::string svgElement(const Disc& disc) {
    return fmt::format(R"(<circle {} cx="{}" cy="{}" r="{}"/>)", svgStyle(disc.style), svgNumber(disc.centre.x),
                       svgNumber(disc.centre.y), svgNumber(disc.radius));
}

/// The halo is a copy beneath, since the renderers of wikis ignore paint-order.
std::string svgElement(const Text& text) {
    const auto painted = [&](const Style& style) {
        return fmt::format(R"(<text {} x="{}" y="{}" font-size="{}"{}{}>{}</text>)", svgStyle(style),
                           svgNumber(text.at.x), svgNumber(baselineOf(text).y), text.size,
                           text.bold ? R"( font-weight="bold")" : "", text.centred ? R"( text-anchor="middle")" : "",
                           htmlText(text.words));
    };
    return (text.halo ? painted({text.halo, text.halo, textHaloWidth}) : "") + painted({text.colour});
}

void paintPath(QPainter& painter, const QPainterPath& path, const Style& style) {
    if (style.fill) {
        painter.fillPath(path, QColor(*style.fill));
    }
    if (style.stroke) {
        painter.strokePath(path, QPen(QColor(*style.stroke), style.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

/// Filled as one, which leaves no seams, but stroked a path at a time, which is far quicker.
void paintItem(QPainter& painter, const Shape& shape) {
    QPainterPath whole;
    whole.setFillRule(Qt::WindingFill);
    std::vector<QPainterPath> parts;
    for (const Path& path : shape.paths) {
        QPolygonF points;
        for (const Vec2& point : path) {
            points.append({point.x, point.y});
        }
        parts.emplace_back().addPolygon(points);
        if (shape.style.fill) {
            parts.back().closeSubpath();
            whole.addPath(parts.back());
        }
    }
    paintPath(painter, whole, {shape.style.fill});
    for (const QPainterPath& part : parts) {
        paintPath(painter, part, {.stroke = shape.style.stroke, .width = shape.style.width});
    }
}

void paintItem(QPainter& painter, const Disc& disc) {
    QPainterPath path;
    path.addEllipse(QPointF(disc.centre.x, disc.centre.y), disc.radius, disc.radius);
    paintPath(painter, path, disc.style);
}

/// As outlines, which no screen's hinting alters. A wider font is narrowed to the room that the layout gave.
void paintItem(QPainter& painter, const Text& text) {
    constexpr int outlineSize = 100;
    QFont font(qstr(drawingFonts).split(','));
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(outlineSize);
    font.setBold(text.bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    QPainterPath letters;
    letters.setFillRule(Qt::WindingFill);
    letters.addText(0, 0, font, qstr(text.words));

    const double advance = std::max(1.0, QFontMetricsF(font).horizontalAdvance(qstr(text.words)));
    const double tall = static_cast<double>(text.size) / outlineSize;
    const double wide = std::min(tall, text.width() / advance);
    const Vec2 start = baselineOf(text);
    letters = QTransform(wide, 0, 0, tall, start.x - (text.centred ? advance * wide / 2 : 0), start.y).map(letters);
    paintPath(painter, letters, {.stroke = text.halo, .width = textHaloWidth});
    paintPath(painter, letters, {text.colour});
}

} // namespace

float Text::width() const {
    float ems = 0;
    for (const QChar letter : qstr(words)) {
        ems += letterWidth(letter);
    }
    return ems * size * (bold ? 1.08F : 1);
}

Rect Text::bounds() const {
    const Vec2 reach(width() / 2, size * 0.6F);
    return Rect::around(centred ? at : at + Vec2(reach.x, 0), reach);
}

bool Layer::add(std::vector<Path> paths, const Style& style) {
    if (paths.empty()) {
        return false;
    }
    items.emplace_back(Shape{std::move(paths), style});
    return true;
}

std::string shortLine(std::string_view untrusted, int most) {
    std::u32string letters = qstr(untrusted).simplified().toStdU32String();
    std::erase_if(letters, [](char32_t letter) { return !QChar::isPrint(letter); }); // XML forbids some of these
    if (std::ssize(letters) > most) {
        letters.resize(static_cast<std::size_t>(most - 1));
        letters += U'…';
    }
    return QString::fromStdU32String(letters).toStdString();
}

std::string svgOf(const Drawing& drawing) {
    std::string svg = fmt::format(
        R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="{2}" )"
        R"(stroke-linecap="round" stroke-linejoin="round">
<title>{3}</title>
)",
        drawing.size.x, drawing.size.y, drawingFonts, htmlText(drawing.title));
    for (const Layer& layer : drawing.layers) {
        std::string clip;
        if (layer.clip) {
            const auto number = &layer - drawing.layers.data();
            svg += fmt::format(R"(<clipPath id="clip{}">{}</clipPath>)", number,
                               svgElement(Shape{{layer.clip->corners()}, {Rgb{0}}}));
            clip = fmt::format(R"svg( clip-path="url(#clip{})")svg", number);
        }
        svg += fmt::format("<g aria-label=\"{}\"{}>\n", htmlText(layer.name), clip);
        for (const auto& item : layer.items) {
            svg += std::visit([](const auto& each) { return svgElement(each); }, item) + '\n';
        }
        svg += "</g>\n";
    }
    return svg + "</svg>\n";
}

std::string pngOf(const Drawing& drawing) {
    contract(qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr, "text needs a QGuiApplication");
    QImage image(static_cast<int>(drawing.size.x), static_cast<int>(drawing.size.y), QImage::Format_RGB32);
    if (image.isNull()) {
        throw Error("there is no memory for a picture of {} by {} pixels", drawing.size.x, drawing.size.y);
    }
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Layer& layer : drawing.layers) {
        const Rect clip = layer.clip.value_or(Rect{Vec2(0), drawing.size});
        painter.setClipRect(QRectF(clip.min.x, clip.min.y, clip.size().x, clip.size().y));
        for (const auto& item : layer.items) {
            std::visit([&painter](const auto& each) { paintItem(painter, each); }, item);
        }
    }
    painter.end();
    QBuffer png;
    if (!image.save(&png, "PNG")) {
        throw Error("cannot encode the picture as PNG");
    }
    return png.data().toStdString();
}

} // namespace ps::formats
