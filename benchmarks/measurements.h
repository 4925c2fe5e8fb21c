#pragma once

#include "bench.h"

#include <array>

namespace cardmatch {

void measureStart(Bench& bench);
void measureHistory(Bench& bench);
void measureFlip(Bench& bench);
void measureResize(Bench& bench);
void measureMemory(Bench& bench);
void measureDeal(Bench& bench);
void measureSolve(Bench& bench);
void measureSimulate(Bench& bench);
void measurePhotos(Bench& bench);
void measureLists(Bench& bench);
void measureEditor(Bench& bench);
void measureLearning(Bench& bench);
void measureResults(Bench& bench);

struct Measurement {
    const char* name;
    void (*run)(Bench&);
};

inline constexpr std::array measurements{
    Measurement{"start", measureStart},       Measurement{"history", measureHistory},
    Measurement{"flip", measureFlip},         Measurement{"resize", measureResize},
    Measurement{"deal", measureDeal},         Measurement{"solve", measureSolve},
    Measurement{"simulate", measureSimulate}, Measurement{"photos", measurePhotos},
    Measurement{"lists", measureLists},       Measurement{"editor", measureEditor},
    Measurement{"learning", measureLearning}, Measurement{"results", measureResults},
    Measurement{"memory", measureMemory},
};

} // namespace cardmatch
