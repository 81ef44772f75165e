opt-out: true
guid: wakeline
