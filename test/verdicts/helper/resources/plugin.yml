name: Helper
version: '1'
main: helper.Helper
api-version: '1.13'
