#pragma once

#include "core/base/BackgroundJob.h"
#include "views/panels/assets/Preview.h"
#include "views/panels/assets/images/ShownImage.h"

class QBoxLayout;
class QComboBox;
class QLabel;

namespace ps::panels {

class ImageCanvas;

/// An image at full size, or what leads to one, or a palette.
class ImagePreview : public Preview {
public:
    explicit ImagePreview(workbench::Workbench& bench);

    void showRecord(const dat::Entry& entry) override;

private:
    QBoxLayout* makeToolRow();
    void decode(DataId palette);
    void tryTypedPalette();
    void present(ShownImage shown);
    void listPalettes();
    void savePng();

    workbench::Workbench& m_bench;
    dat::Entry m_entry;
    ShownImage m_shown;
    ImageCanvas* m_canvas;
    QComboBox* m_alpha;
    QComboBox* m_palette;
    QLabel* m_facts;
    QLabel* m_links;
    BackgroundJob m_decoder;
};

/// Of images and colours, and of the records that are best seen as the pictures of those they refer to.
std::vector<PreviewKind> imagePreviews();

} // namespace ps::panels
