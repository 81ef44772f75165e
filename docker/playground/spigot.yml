settings:
  restart-on-crash: false
world-settings:
  default:
    verbose: false
