#include "views/workbench/widgets/ItemDelegate.h"

#include "tests/support/TestSuite.h"
#include "views/workbench/Selection.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/LongList.h"
#include "views/workbench/widgets/Models.h"

#include <QTableView>

namespace ps::test {

class ItemDelegateTest : public QObject {
    Q_OBJECT

    static std::vector<workbench::Row> sampleRows() {
        using namespace workbench;
        return {{{{"Drudge"}, linkItem(CellId(0x8C0401AD)), numberItem("12.5 m")}},
                {{statusItem("Committed", Tone::Good), {"Drudge", Tone::Muted}, numberItem("")}},
                {{{"A name that is far too long for its column"}, codeItem("Drudge"), numberItem("1,234,567,890 m")}},
                {{{"<b>not bold</b> &x"}, {"two\nlines"}, {"שלום"}}},
                {{statusItem("Waiting for a long, long time", Tone::Warning), {"  indented"}, {"tab\tbed"}}},
                {{{"Selected"}, {"row"}, numberItem("1")}}};
    }

    /// Pixels that differ between two pictures.
    static int differences(const QImage& first, const QImage& second) {
        int count = 0;
        for (int y = 0; y < first.height(); ++y) {
            for (int x = 0; x < first.width(); ++x) {
                count += first.pixel(x, y) != second.pixel(x, y) ? 1 : 0;
            }
        }
        return count;
    }

    static void compareWithQtsOwn(QAbstractItemView& view) {
        view.setCurrentIndex(view.model()->index(5, 0));
        for (const int width : {420, 300}) {
            view.resize(width, 220);
            view.setItemDelegate(new workbench::ItemDelegate(&view));
            const QImage first = view.grab().toImage();
            const QImage again = view.grab().toImage();
            view.setItemDelegate(new QStyledItemDelegate(&view));
            const QImage expected = view.grab().toImage();
            QCOMPARE(differences(first, expected), 0);
            QCOMPARE(differences(again, expected), 0);
        }
    }

private slots:
    void initTestCase() { workbench::applyTheme(workbench::Theme::Dark); }

    void aTreeLooksAsWithQtsOwn() {
        workbench::RowModel model({{"Name", 14}, {"Cell", 12}, {"Away", 8}}, nullptr);
        model.setRows(sampleRows());
        workbench::Selection selection;
        workbench::ItemView view(&model, selection);
        compareWithQtsOwn(view);
    }

    void aLongListLooksAsWithQtsOwn() {
        for (const int padding : {2, 5}) {
            workbench::RowModel model({{"Name", 14}, {"Cell", 12}, {"Away", 8}}, nullptr);
            model.setRows(sampleRows());
            QTableView view;
            workbench::arrangeAsLongList(view, model, padding);
            compareWithQtsOwn(view);
        }
    }
};

PS_TEST_SUITE(ItemDelegateTest)

} // namespace ps::test

#include "ItemDelegateTest.moc"
