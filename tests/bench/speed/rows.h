#pragma once

/// The sections of the benchmark that need no window.
namespace karakuri::bench {

void measurePerft();
void measurePlayouts();
void measurePublicPlayouts();
void measureEnergyChess();
void measureJobs();

void measureLisp();

void measurePace();
void measureHistory();
void measureStepBack();

} // namespace karakuri::bench
