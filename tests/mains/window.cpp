#include "tests/support/TestSuite.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    return ps::test::runSuites(QApplication::arguments());
}
