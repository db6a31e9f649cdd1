#include "tests/support/TestSuite.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return ps::test::runSuites(QCoreApplication::arguments());
}
