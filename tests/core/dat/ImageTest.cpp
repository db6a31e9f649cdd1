#include "core/dat/Image.h"

#include "tests/support/TestSuite.h"

namespace ps::test {

class ImageTest : public QObject {
    Q_OBJECT

    using Format = dat::PixelFormat;

    static dat::RenderSurface onePixel(Format format, Bytes pixels) {
        return {DataId(0x06000001), 0, 1, 1, format, std::move(pixels)};
    }

private slots:
    void channelsLieAsInRetailFiles() {
        const std::vector<std::tuple<Format, Bytes, dat::Argb>> cases{
            {Format::R8G8B8, {1, 2, 3}, 0xFF030201},
            {Format::LandscapeR8G8B8, {1, 2, 3}, 0xFF010203},
            {Format::A8R8G8B8, {1, 2, 3, 4}, 0x04030201},
            {Format::R5G6B5, {0x10, 0xF8}, 0xFFFF0084},
            {Format::A4R4G4B4, {0x34, 0x12}, 0x11223344},
            {Format::A8, {0x40}, 0xFF404040},
            {Format::LandscapeAlpha, {0x40}, 0xFF404040},
            {Format::Dxt1, {0x00, 0xF8, 0x1F, 0x00, 1, 0, 0, 0}, 0xFF0000FF},
            {Format::Dxt1, {0x1F, 0x00, 0x00, 0xF8, 3, 0, 0, 0}, 0x00000000},
            {Format::Dxt3, {8, 0, 0, 0, 0, 0, 0, 0, 0x00, 0xF8, 0, 0, 0, 0, 0, 0}, 0x88FF0000},
            {Format::Dxt5, {9, 7, 1, 0, 0, 0, 0, 0, 0x00, 0xF8, 0, 0, 0, 0, 0, 0}, 0x07FF0000},
        };
        for (const auto& [format, pixels, colour] : cases) {
            QCOMPARE(dat::decodeImage(onePixel(format, pixels)).pixel(0, 0), colour);
        }
    }

    void encodingKeepsThePictureAtAnySize() {
        dat::Image image = dat::Image::filled(21, 6, 0xFF202020);
        for (int i = 0; i < 5 * 6; ++i) {
            image.setPixel(16 + i % 5, i / 5, 0xFFD0D0D0);
        }
        for (const Format format :
             {Format::R8G8B8, Format::A8R8G8B8, Format::R5G6B5, Format::A4R4G4B4, Format::A8, Format::LandscapeR8G8B8,
              Format::LandscapeAlpha, Format::Jpeg, Format::Dxt1, Format::Dxt3, Format::Dxt5}) {
            const dat::Image again = dat::decodeImage(dat::encodeImage(DataId(0x06000001), image, format));
            QCOMPARE(again.width, 21);
            QVERIFY2(std::ranges::equal(again.rgba, image.rgba, [](int a, int b) { return std::abs(a - b) <= 8; }),
                     toString(format).c_str());
        }
    }

    void aJpegGivesItsOwnSize() {
        dat::RenderSurface surface =
            dat::encodeImage(DataId(0x06000001), dat::Image::filled(5, 3, 0xFF808080), Format::Jpeg);
        surface.width = surface.height = 0;
        QCOMPARE(dat::decodeImage(surface).height, 3);
    }

    void onlyAClipMapHidesTheFirstEightColours() {
        const std::vector<dat::Argb> palette(9, 0xFF112233);
        const std::vector<std::uint16_t> indices{7, 8};
        for (const Format format : {Format::P8, Format::Index16}) {
            const auto surface = dat::encodeIndexedImage(DataId(0x06000001), 2, 1, indices, DataId(0x04000001), format);
            QCOMPARE(dat::decodeImage(surface, palette).pixel(0, 0), 0xFF112233U);
            const dat::Image clipped = dat::decodeImage(surface, palette, dat::ClipMap::Yes);
            QCOMPARE(clipped.pixel(0, 0), 0U);
            QCOMPARE(clipped.pixel(1, 0), 0xFF112233U);
            PS_VERIFY_ERROR(dat::decodeImage(surface, std::span(palette).first(8)), "uses colour 8");
        }
    }

    void badImagesAreRefused() {
        PS_VERIFY_ERROR(dat::decodeImage(onePixel(Format::Dxt5, Bytes(15))), "need 16 bytes");
        PS_VERIFY_ERROR(dat::decodeImage(onePixel(Format::Jpeg, Bytes(15))), "RenderSurface 0x06000001");
        PS_VERIFY_ERROR(dat::decodeImage(onePixel(Format{99}, Bytes(15))), "not known");
        dat::RenderSurface huge = onePixel(Format::A8, {0});
        huge.width = huge.height = 0x80000000;
        PS_VERIFY_ERROR(dat::decodeImage(huge), "a side must be");
    }
};
PS_TEST_SUITE(ImageTest)

} // namespace ps::test

#include "ImageTest.moc"
