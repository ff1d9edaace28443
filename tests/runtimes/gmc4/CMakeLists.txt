karakuri_add_tests(gmc4 HEADLESS
    TESTS assembler formats machine reference
    ON_REQUEST gmc4sim_samples
    LINKS karakuri_gmc4 rapidcheck)
