int qInitResources_shaders()
{
    return 0;
}
