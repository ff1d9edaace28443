karakuri_add_tests(gmc4 HEADLESS
    TESTS assembler formats machine reference
    LINKS karakuri_gmc4 rapidcheck)
