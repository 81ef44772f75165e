name: Loader
version: '1'
main: loader.Main
loader: loader.Libraries
api-version: '1.21'
