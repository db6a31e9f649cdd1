#include "views/panels/assets/images/ImagePreview.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/Image.h"
#include "core/world/Assets.h"
#include "views/panels/assets/images/GalleryPreview.h"
#include "views/panels/assets/images/ImageCanvas.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Labels.h"
#include "views/workbench/widgets/SaveDialog.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace ps::panels {

ImagePreview::ImagePreview(workbench::Workbench& bench)
    : m_bench(bench),
      m_canvas(new ImageCanvas),
      m_alpha(new QComboBox),
      m_palette(new QComboBox),
      m_facts(workbench::plainLabel()),
      m_links(workbench::plainLabel({}, workbench::LabelStyle::Muted)) {
    m_canvas->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_canvas->addAction("Copy Image", this, [this] { QGuiApplication::clipboard()->setImage(m_canvas->image()); });
    m_canvas->addAction("Save as PNG…", this, &ImagePreview::savePng);
    m_links->setTextFormat(Qt::RichText); // it holds only ids and words of ours
    m_links->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    m_facts->setObjectName("imageFacts");
    m_links->setObjectName("imageLinks");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 4);
    column->setSpacing(3);
    column->addLayout(makeToolRow());
    column->addWidget(m_canvas, 1);
    for (QLabel* label : {m_facts, m_links}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setIndent(8);
        column->addWidget(label);
    }

    connect(m_canvas, &ImageCanvas::pointedAt, this, [this](QPoint pixel) {
        const QString text = m_shown.describePixel(pixel);
        m_facts->setText(text.isEmpty() ? m_shown.facts : text);
    });
    connect(m_links, &QLabel::linkActivated, this,
            [&bench](const QString& id) { bench.selection().select(parseDataId(id.toStdString())); });
}

QBoxLayout* ImagePreview::makeToolRow() {
    m_alpha->setObjectName("imageAlpha");
    m_alpha->addItems({"With alpha", "Without alpha", "Alpha alone"}); // as AlphaView
    connect(m_alpha, &QComboBox::currentIndexChanged, this,
            [this](int view) { m_canvas->setImage(m_shown.viewed(static_cast<AlphaView>(view))); });
    m_palette->setObjectName("imagePalette");
    m_palette->setEditable(true);
    m_palette->setInsertPolicy(QComboBox::NoInsert);
    m_palette->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_palette->setMinimumContentsLength(9);
    m_palette->setToolTip("Try another palette: type its id, or step through them with the wheel or the arrow keys");
    m_palette->hide();
    connect(m_palette, &QComboBox::activated, this, &ImagePreview::tryTypedPalette);
    connect(m_palette->lineEdit(), &QLineEdit::returnPressed, this, &ImagePreview::tryTypedPalette);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 0, 6, 0);
    bar->addWidget(m_alpha);
    bar->addWidget(m_palette);
    bar->addStretch();
    QLabel* const zoom = workbench::plainLabel({}, workbench::LabelStyle::Muted);
    connect(m_canvas, &ImageCanvas::zoomChanged, zoom,
            [this, zoom] { zoom->setText(qformat("{:.0f}%", 100 * m_canvas->zoom())); });
    bar->addWidget(zoom);
    for (const auto& [text, scale] :
         {std::pair("Fit", std::optional<double>()), std::pair("1:1", std::optional(1.0))}) {
        auto* button = new QToolButton;
        button->setText(text);
        connect(button, &QToolButton::clicked, this, [this, wanted = scale] { m_canvas->setZoom(wanted); });
        bar->addWidget(button);
    }
    return bar;
}

void ImagePreview::showRecord(const dat::Entry& entry) {
    m_entry = entry;
    decode({});
}

void ImagePreview::decode(DataId palette) {
    m_decoder.start([files = m_bench.data().assets->sharedData(), entry = m_entry,
                     palette](const JobContext&) { return shownImageOf(*files, entry, palette); },
                    [this, palette](ShownImage shown) {
                        present(std::move(shown));
                        const QString id = qstr(palette ? palette : m_shown.ownPalette);
                        m_palette->setCurrentIndex(m_palette->findText(id));
                        m_palette->setEditText(id);
                    },
                    [this](const QString& message) { present({.problem = message}); });
}

/// An empty box goes back to the image's own.
void ImagePreview::tryTypedPalette() {
    const std::string text = m_palette->currentText().trimmed().toStdString();
    m_bench.attempt([&] { decode(text.empty() ? DataId() : parseDataId(text)); });
}

void ImagePreview::present(ShownImage shown) {
    m_shown = std::move(shown);
    if (m_shown.problem.isEmpty()) {
        m_canvas->setImage(m_shown.viewed(static_cast<AlphaView>(m_alpha->currentIndex())));
    } else {
        m_canvas->setProblem(m_shown.problem);
    }
    m_alpha->setEnabled(m_shown.problem.isEmpty());
    m_facts->setText(m_shown.facts);
    QStringList links;
    for (const auto& [role, id] : m_shown.links) {
        links.append(qformat("{0} <a style='text-decoration:none' href='{1}'>{1}</a>", role, id));
    }
    m_links->setText(links.join(" › "));
    m_links->setVisible(!links.isEmpty());
    m_palette->setVisible(static_cast<bool>(m_shown.ownPalette));
    if (m_shown.ownPalette && m_palette->count() == 0) {
        m_bench.attempt([this] { listPalettes(); });
    }
}

void ImagePreview::listPalettes() {
    QStringList ids;
    m_bench.data().assets->data().forEach(dat::FileKind::Portal, {DataId(0x04000000), DataId(0x04FFFFFF)},
                                          [&ids](const dat::Entry& entry) { ids.append(qstr(entry.id)); });
    m_palette->addItems(ids);
}

void ImagePreview::savePng() {
    const QImage image = m_canvas->image().convertToFormat(QImage::Format_RGBA8888);
    const QString path = image.isNull()
                             ? QString()
                             : askWhereToSave(m_bench, *this, {"Save Image", "PNG", qformat("{}.png", m_entry.id)});
    if (!path.isEmpty()) {
        m_bench.attempt([&] {
            writeFile(path, dat::encodePng({image.width(), image.height(),
                                            Bytes(image.bits(), image.bits() + image.sizeInBytes())}));
            announceSaved(m_bench, path);
        });
    }
}

std::vector<PreviewKind> imagePreviews() {
    using enum dat::RecordType;
    return {{{RenderSurface, SurfaceTexture, Surface, Palette},
             [](workbench::Workbench& bench) { return new ImagePreview(bench); }},
            {{PaletteSet, RenderTexture, Font, EnvCell, LandBlockInfo, Scene, GfxObjDegradeInfo},
             [](workbench::Workbench& bench) { return new GalleryPreview(bench); }}};
}

} // namespace ps::panels
