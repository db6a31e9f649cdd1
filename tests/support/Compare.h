#pragma once

#include "tests/support/TestSuite.h"

/// QCOMPARE for ids and other types with a toString() of ours, which QtTest would mistake for its own.
#define PS_COMPARE(actual, expected)                                                                                   \
    do {                                                                                                               \
        const auto found = (actual);                                                                                   \
        QVERIFY2(found == (expected), fmt::format("{} is {}, not {}", #actual, found, (expected)).c_str());            \
    } while (false)
