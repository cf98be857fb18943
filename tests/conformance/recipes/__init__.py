"""Each module has a table, `RECIPES`, from names of ops to the recipe that they share."""

import importlib
import pkgutil


def all_recipes():
    recipes = {}
    for module in pkgutil.iter_modules(__path__):
        for names, recipe in importlib.import_module(f"{__name__}.{module.name}").RECIPES.items():
            for name in names.split():
                if name in recipes:
                    raise ValueError(f"{name} has two recipes.")
                recipes[name] = recipe
    return recipes
